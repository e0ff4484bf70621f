package trajlab.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.geometry.Vec3;

/** The type and range of a property: how it is read from JSON, checked and written back. */
public sealed interface PropertyType<T> {
    /** Reads a JSON value, or throws with the cause. {@link Property#fault} asks without throwing. */
    T read(Object json);

    Object write(T value);

    /** Says what fits, for messages and the manual. */
    String describe();

    /** A number within closed limits. */
    record Real(Quantity quantity, double min, double max, boolean whole) implements PropertyType<Double> {
        static final double LARGE = 1e12;
        /** Stands for "above 0": anything smaller would overflow the formulas that divide by it. */
        static final double TINY = 1e-9;

        public static Real between(Quantity quantity, double min, double max) {
            return new Real(quantity, min, max, false);
        }

        public static Real positive(Quantity quantity) {
            return between(quantity, TINY, largest(quantity));
        }

        public static Real notNegative(Quantity quantity) {
            return between(quantity, 0, largest(quantity));
        }

        private static double largest(Quantity quantity) {
            return quantity == Quantity.LENGTH ? 2 * Limits.COORDINATE_METRES : LARGE;
        }

        @Override
        public Double read(Object json) {
            if (!(json instanceof Double value) || !Double.isFinite(value)) {
                throw BadValue.mustBe(json instanceof Double ? "a finite number" : "a number", json);
            }
            if (value < min || (whole && value != Math.rint(value))) {
                throw BadValue.mustBe(min == TINY && value > 0 ? "at least 1e-9" : describe(), json);
            }
            if (value > max) {
                throw BadValue.mustBe(("at most " + Json.number(max) + " " + quantity.unit()).strip(), json);
            }
            return value;
        }

        @Override
        public Object write(Double value) {
            return value + 0.0;
        }

        @Override
        public String describe() {
            String number = whole ? "a whole number" : "a number";
            if (min <= -LARGE) {
                return number;
            }
            String lower = min == TINY ? " above 0" : " from " + Json.number(min);
            return number + lower + (max >= largest(quantity) ? (min == TINY ? "" : " up") : " to " + Json.number(max));
        }
    }

    /** A number, or {@code null} for none. */
    record OptionalReal(Real real) implements PropertyType<OptionalDouble> {
        @Override
        public OptionalDouble read(Object json) {
            return json.equals(Json.NULL) ? OptionalDouble.empty() : OptionalDouble.of(real.read(json));
        }

        @Override
        public Object write(OptionalDouble value) {
            return value.isPresent() ? real.write(value.getAsDouble()) : Json.NULL;
        }

        @Override
        public String describe() {
            return real.describe() + ", or null";
        }
    }

    /** Three numbers. The role says how they change with the user's axes and units. */
    record Vector(Vector.Role role) implements PropertyType<Vec3> {
        /** What the three numbers are. */
        public enum Role {
            POINT,
            VELOCITY,
            DIRECTION,
            SIZE,
            SCALE,
            ROTATION
        }

        public Quantity quantity() {
            return switch (role) {
                case POINT, SIZE -> Quantity.LENGTH;
                case VELOCITY -> Quantity.SPEED;
                case ROTATION -> Quantity.ANGLE;
                case DIRECTION, SCALE -> Quantity.NONE;
            };
        }

        @Override
        public Vec3 read(Object json) {
            List<Object> items = Json.items(json);
            if (!(items.size() == 3
                    && items.get(0) instanceof Double x
                    && items.get(1) instanceof Double y
                    && items.get(2) instanceof Double z
                    && new Vec3(x, y, z).isFinite())) {
                throw BadValue.mustBe("three finite numbers, as in [1, 0, 2.5]", json);
            }
            double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
            boolean fits = switch (role) {
                case DIRECTION -> largest > 0;
                case SIZE -> Math.min(x, Math.min(y, z)) >= Real.TINY;
                case SCALE -> Math.min(Math.abs(x), Math.min(Math.abs(y), Math.abs(z))) >= Real.TINY;
                default -> true;
            };
            if (!fits) {
                throw BadValue.mustBe(describe(), json);
            }
            if (role != Vector.Role.DIRECTION
                    && largest > Limits.COORDINATE_METRES * (role == Vector.Role.SIZE ? 2 : 1)) {
                throw BadValue.mustBe(
                        quantity() == Quantity.LENGTH ? "within the limit of 1,000 km" : "within 1,000,000", json);
            }
            return new Vec3(x, y, z);
        }

        @Override
        public Object write(Vec3 value) {
            return List.of(value.x() + 0.0, value.y() + 0.0, value.z() + 0.0);
        }

        @Override
        public String describe() {
            return switch (role) {
                case DIRECTION -> "three numbers, not all 0";
                case SIZE -> "three numbers above 0";
                case SCALE -> "three numbers other than 0";
                default -> "three numbers";
            };
        }
    }

    /** On or off. */
    record Flag() implements PropertyType<Boolean> {
        @Override
        public Boolean read(Object json) {
            if (json instanceof Boolean value) {
                return value;
            }
            throw BadValue.mustBe(describe(), json);
        }

        @Override
        public Object write(Boolean value) {
            return value;
        }

        @Override
        public String describe() {
            return "true or false";
        }
    }

    /** Text; empty means none. The role says what it names, and so what an editor can offer. */
    record Text(Text.Role role) implements PropertyType<String> {
        /** What the text names. */
        public enum Role {
            PLAIN,
            MATERIAL,
            CHANNEL,
            CLASS,
            OBJECT,
            TARGET,
            COLOUR,
            MESH_FILE,
            TABLE_FILE,
            SOUND_FILE
        }

        public boolean isFile() {
            return role == Text.Role.MESH_FILE || role == Text.Role.TABLE_FILE || role == Text.Role.SOUND_FILE;
        }

        @Override
        public String read(Object json) {
            if (json.equals(Json.NULL)) {
                return "";
            }
            if (!(json instanceof String text) || (role == Text.Role.COLOUR && !text.matches("(#\\p{XDigit}{6})?"))) {
                throw BadValue.mustBe(role == Text.Role.PLAIN ? "text in quotes" : describe(), json);
            }
            return isFile() ? localPath(text) : text;
        }

        private static String localPath(String text) {
            String path = text.replace('\\', '/');
            if (path.startsWith("//") || path.startsWith("/??/") || path.matches("(?s)[A-Za-z][\\w+.-]+://.*")) {
                throw BadValue.mustBe("a local file (network addresses are never opened)", text);
            }
            try {
                return Path.of(path).normalize().toString().replace('\\', '/');
            } catch (InvalidPathException invalid) {
                throw BadValue.mustBe("a path that this system allows", text);
            }
        }

        @Override
        public Object write(String value) {
            return value;
        }

        @Override
        public String describe() {
            return isFile()
                    ? "a path"
                    : role == Text.Role.COLOUR
                            ? "a colour such as #ff8800"
                            : role == Text.Role.PLAIN ? "text" : "a name";
        }
    }

    /**
     * One of a few words, in any case.
     *
     * @param titles what the window shows for each word. A title is read as its word
     */
    record Choice(Map<String, String> titles) implements PropertyType<String> {
        public static Choice of(String... options) {
            Map<String, String> titles = new LinkedHashMap<>();
            Arrays.stream(options).forEach(option -> titles.put(option, option));
            return new Choice(titles);
        }

        public List<String> options() {
            return List.copyOf(titles.keySet());
        }

        @Override
        public String read(Object json) {
            for (Map.Entry<String, String> option : titles.entrySet()) {
                if (json instanceof String text
                        && (option.getKey().equalsIgnoreCase(text.strip())
                                || option.getValue().equalsIgnoreCase(text.strip()))) {
                    return option.getKey();
                }
            }
            throw BadValue.mustBe(describe(), json);
        }

        @Override
        public Object write(String value) {
            return value;
        }

        @Override
        public String describe() {
            return "one of " + String.join(", ", titles.keySet());
        }
    }

    /** An object from names to values of one kind. */
    record ByName<V>(PropertyType<V> values) implements PropertyType<Map<String, V>> {
        @Override
        public Map<String, V> read(Object json) {
            if (!(json instanceof Map)) {
                throw BadValue.mustBe("an object, in { }", json);
            }
            Map<String, V> map = new LinkedHashMap<>();
            Json.members(json).forEach((key, value) -> map.put(key, within(Json.quote(key), values, value)));
            return Collections.unmodifiableMap(map);
        }

        @Override
        public Object write(Map<String, V> value) {
            Map<String, Object> map = new LinkedHashMap<>();
            value.forEach((key, member) -> map.put(key, values.write(member)));
            return Collections.unmodifiableMap(map);
        }

        @Override
        public String describe() {
            return "by name: " + values.describe();
        }
    }

    /** A list of values of one kind. */
    record ListOf<V>(PropertyType<V> items) implements PropertyType<List<V>> {
        @Override
        public List<V> read(Object json) {
            if (!(json instanceof List<?> list)) {
                throw BadValue.mustBe("a list, in [ ]", json);
            }
            return IntStream.range(0, list.size())
                    .mapToObj(i -> within("item " + (i + 1), items, list.get(i)))
                    .toList();
        }

        @Override
        public Object write(List<V> value) {
            return value.stream().map(items::write).toList();
        }

        @Override
        public String describe() {
            return "a list, each " + items.describe();
        }
    }

    /** An object with properties of its own, such as a keyframe. */
    record Nested(List<Property<?>> properties) implements PropertyType<Entry> {
        @Override
        public Entry read(Object json) {
            if (!(json instanceof Map)) {
                throw BadValue.mustBe("an object, in { }", json);
            }
            Entry entry = new Entry("", Json.members(json));
            for (Property<?> property : properties) {
                property.fault(entry).ifPresent(cause -> {
                    throw new BadValue(property.key() + " " + cause);
                });
            }
            return entry;
        }

        @Override
        public Object write(Entry value) {
            return value.values();
        }

        @Override
        public String describe() {
            return "{"
                    + String.join(", ", properties.stream().map(Property::key).toList()) + "}";
        }
    }

    private static <V> V within(String part, PropertyType<V> kind, Object json) {
        try {
            return kind.read(json);
        } catch (BadValue bad) {
            throw new BadValue(part + ": " + bad.reason());
        }
    }
}
