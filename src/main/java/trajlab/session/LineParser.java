package trajlab.session;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import trajlab.files.Limits;
import trajlab.geometry.Pose;

/** Jackson's parser on one line of a recording, with a quicker way to check and pass over an actor's pose. */
final class LineParser extends UTF8StreamJsonParser {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Multiplying a byte by this repeats it in all eight bytes of a word. */
    private static final long EACH_BYTE = 0x0101010101010101L;

    /** A longer list for one hitbox is left to Jackson, which limits the length of a number. */
    private static final int MAX_HITBOX_BYTES = 500;

    private static final JsonFactory FACTORY =
            new JsonFactory(new JsonFactoryBuilder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Limits.JSON_DEPTH)
                            .build())
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)) {
                @Override
                protected JsonParser _createParser(byte[] bytes, int offset, int length, IOContext context) {
                    return new LineParser(
                            context,
                            _parserFeatures,
                            _byteSymbolCanonicalizer.makeChild(_factoryFeatures),
                            bytes,
                            offset,
                            offset + length);
                }
            };

    private LineParser(IOContext context, int features, ByteQuadsCanonicalizer names, byte[] bytes, int from, int to) {
        super(context, features, null, null, names, bytes, from, to, 0, false);
    }

    static LineParser of(byte[] bytes, int offset, int length) throws IOException {
        return (LineParser) FACTORY.createParser(bytes, offset, length);
    }

    /** The index of the first line feed between two indices, or else the second index. */
    static int lineEnd(byte[] bytes, int from, int to) {
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at) ^ ('\n' * EACH_BYTE);
            if (((word - EACH_BYTE) & ~word & 0x8080808080808080L) != 0) {
                break;
            }
        }
        while (at < to && bytes[at] != '\n') {
            at++;
        }
        return at;
    }

    /**
     * Call it at the opening bracket of a pose. If the pose is plainly written lists of seven numbers, this moves to
     * just before its closing bracket and returns their count. Otherwise it stays and returns 0, so that Jackson reads
     * every unusual or faulty pose.
     */
    int skipPlainPose() {
        int at = _inputPtr - 1;
        int count = 0;
        do {
            at = afterHitbox(afterSpaces(at + 1));
            if (at < 0) {
                return 0;
            }
            at = afterSpaces(at);
            count++;
        } while (byteAt(at) == ',');
        if (byteAt(at) != ']') {
            return 0;
        }
        _inputPtr = at;
        return count;
    }

    /** The index after a list of seven numbers, or -1 if none begins here. */
    private int afterHitbox(int start) {
        int at = start;
        for (int i = 0; i < Pose.SIZE && at >= 0; i++) {
            at = byteAt(at) == (i == 0 ? '[' : ',') ? afterNumber(afterSpaces(at + 1)) : -1;
        }
        return at >= 0 && at - start <= MAX_HITBOX_BYTES && byteAt(at) == ']' ? at + 1 : -1;
    }

    /** The index after a number in JSON's grammar, or -1 if none begins here. */
    private int afterNumber(int start) {
        int first = start + (byteAt(start) == '-' ? 1 : 0);
        int at = byteAt(first) == '0' ? first + 1 : afterDigits(first);
        if (at >= 0 && byteAt(at) == '.') {
            at = afterDigits(at + 1);
        }
        if (at >= 0 && (byteAt(at) == 'e' || byteAt(at) == 'E')) {
            at = afterDigits(at + (byteAt(at + 1) == '-' || byteAt(at + 1) == '+' ? 2 : 1));
        }
        return at;
    }

    /** The index after one or more digits, or -1 if there is none. It tests eight bytes at a time. */
    private int afterDigits(int start) {
        int at = start;
        for (; at + Long.BYTES <= _inputEnd; at += Long.BYTES) {
            // A digit becomes 0 to 9, and only those stay below 16 when 6 is added. A carry can spoil only later bytes.
            long word = (long) WORDS.get(_inputBuffer, at) ^ ('0' * EACH_BYTE);
            long others = (word | (word + 6 * EACH_BYTE)) & 0xf0f0f0f0f0f0f0f0L;
            if (others != 0) {
                at += Long.numberOfTrailingZeros(others) >> 3;
                return at > start ? at : -1;
            }
        }
        while (byteAt(at) >= '0' && byteAt(at) <= '9') {
            at++;
        }
        return at > start ? at : -1;
    }

    private int afterSpaces(int start) {
        int at = start;
        while (byteAt(at) == ' ') {
            at++;
        }
        return at;
    }

    private int byteAt(int index) {
        return index < _inputEnd ? _inputBuffer[index] : -1;
    }
}
