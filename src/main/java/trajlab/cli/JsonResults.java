package trajlab.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.NullSerializer;
import com.fasterxml.jackson.databind.ser.std.StdSerializer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import trajlab.analysis.ResultTable;
import trajlab.files.Json;
import trajlab.geometry.Vec3;

/** Writes commands' results with Jackson Databind. A null component is left out, and a number that is not finite is null. */
final class JsonResults {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .addModule(new SimpleModule()
                    .addSerializer(Double.class, NumberSerializer.INSTANCE)
                    .addSerializer(double.class, NumberSerializer.INSTANCE)
                    .addSerializer(Json.NULL.getClass(), NullSerializer.instance)
                    .addSerializer(as(Vec3.class, v -> List.of(v.x() + 0.0, v.y() + 0.0, v.z() + 0.0)))
                    .addSerializer(as(Path.class, Path::toString))
                    .addSerializer(as(ResultTable.class, ResultTable::json)))
            .build();

    private JsonResults() {}

    static void write(Writer out, Object result) {
        try {
            MAPPER.writeValue(out, result);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A result's components by name, in order and without those that are null. */
    static Map<String, Object> members(Record result) {
        Map<String, Object> members = new LinkedHashMap<>();
        BeanDescription type = MAPPER.getSerializationConfig().introspect(MAPPER.constructType(result.getClass()));
        for (BeanPropertyDefinition property : type.findProperties()) {
            property.getAccessor().fixAccess(true);
            members.compute(
                    property.getName(), (name, none) -> property.getAccessor().getValue(result));
        }
        return members;
    }

    private static <T> JsonSerializer<T> as(Class<T> type, Function<T, Object> plain) {
        return new StdSerializer<>(type) {
            @Override
            public void serialize(T value, JsonGenerator generator, SerializerProvider provider) throws IOException {
                provider.defaultSerializeValue(plain.apply(value), generator);
            }
        };
    }

    private static final class NumberSerializer extends JsonSerializer<Double> {
        static final NumberSerializer INSTANCE = new NumberSerializer();

        @Override
        public void serialize(Double value, JsonGenerator generator, SerializerProvider provider) throws IOException {
            if (Double.isFinite(value)) {
                generator.writeNumber(value);
            } else {
                generator.writeNull();
            }
        }
    }
}
