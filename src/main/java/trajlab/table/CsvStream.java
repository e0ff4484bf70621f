package trajlab.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import trajlab.files.BadInputException;
import trajlab.files.Limits;
import trajlab.files.TextEncoding;
import trajlab.files.TextFile;

/** A CSV file of any length, gzipped or not, read row by row. Its first lines tell how it was saved. */
public final class CsvStream {
    private static final int HEAD_BYTES = 1 << 18;
    private static final int LONGEST_ROW = 1 << 20;
    private static final long MAX_BYTES = 2L << 30;

    private final Path file;
    private final char separator;
    private final int headerLine;
    private final List<String> headers;
    private final NumberStyle numbers;

    /** Takes a row that is not blank. It may have fewer cells than there are headers. */
    @FunctionalInterface
    public interface Receiver {
        void accept(long line, List<String> cells);
    }

    public CsvStream(Path file) {
        this.file = file;
        CsvSource sample = new CsvSource(file.toString(), head());
        separator = sample.separator();
        headerLine = sample.headerLine();
        headers = Stream.concat(Stream.of(sample.nameHeader()), sample.columns().stream())
                .toList();
        numbers = NumberStyle.of(sample);
    }

    public Path file() {
        return file;
    }

    public List<String> headers() {
        return headers;
    }

    public NumberStyle numbers() {
        return numbers;
    }

    public void forEach(Receiver receiver) {
        try (CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(LONGEST_ROW)
                .ofCsvRecord(encoding().reader(open()))) {
            for (CsvRecord record : records) {
                List<String> cells = record.getFields();
                long line = record.getStartingLineNumber();
                if (line <= headerLine || cells.stream().allMatch(String::isBlank)) {
                    continue;
                }
                if (cells.stream().skip(headers.size()).anyMatch(cell -> !cell.isBlank())) {
                    throw new BadInputException(
                            file,
                            "line " + line,
                            "the row has " + cells.size() + " cells for " + headers.size()
                                    + " headers; put quotes around a cell that holds a '" + separator + "'");
                }
                receiver.accept(line, cells);
            }
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        } catch (UncheckedIOException failure) {
            throw BadInputException.of(file, Objects.requireNonNull(failure.getCause()));
        } catch (CsvParseException failure) {
            if (failure.getCause() instanceof BadInputException tooLong) {
                throw tooLong;
            }
            throw new BadInputException(
                    file,
                    String.valueOf(failure.getMessage()).replaceFirst("(?s).*?(line \\d+).*|.*", "$1"),
                    "a quote opens a cell and is not closed, or the row is longer than the limit of 1 MB");
        }
    }

    private TextFile head() {
        try (InputStream in = open()) {
            byte[] bytes = in.readNBytes(HEAD_BYTES);
            int end = bytes.length;
            if (end == HEAD_BYTES) {
                // Whole lines only, so that no character is cut in two.
                while (end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
                    end--;
                }
                if (end == 0) {
                    throw new BadInputException(file, "line 1", "it is too long for a row of headers");
                }
                end += end < bytes.length && bytes[end] == 0 ? end % 2 : 0;
            }
            return TextFile.decode(file.toString(), Arrays.copyOf(bytes, end));
        } catch (IOException failure) {
            throw BadInputException.of(file, failure);
        }
    }

    /** The first name that is not ASCII may come long after the head. */
    private TextEncoding encoding() throws IOException {
        try (InputStream in = open()) {
            return TextEncoding.of(in);
        }
    }

    private InputStream open() throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file, "", "this is a folder or a device, not a file");
        }
        SeekableByteChannel channel = Files.newByteChannel(file);
        InputStream in = new BufferedInputStream(Channels.newInputStream(channel));
        try {
            in.mark(2);
            boolean gzip = in.read() == 0x1f && in.read() == 0x8b;
            in.reset();
            return new Bounded(gzip ? new GZIPInputStream(in, 1 << 15) : in, channel);
        } catch (IOException failure) {
            in.close();
            throw failure;
        }
    }

    private final class Bounded extends FilterInputStream {
        private final SeekableByteChannel channel;
        private long count;

        Bounded(InputStream in, SeekableByteChannel channel) {
            super(in);
            this.channel = channel;
        }

        @Override
        public int read(byte[] buffer, int at, int most) throws IOException {
            int read = super.read(buffer, at, most);
            count += read;
            Limits.checkUnpacked(file, channel.position(), count);
            if (count > MAX_BYTES) {
                throw new BadInputException(file, "", "it is longer than the limit of 2 GB of CSV");
            }
            return read;
        }
    }
}
