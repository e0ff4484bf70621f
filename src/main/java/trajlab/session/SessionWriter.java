package trajlab.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/** Writes one machine's log, a line for each call. Positions are given in the internal frame, and written in its axes. */
public final class SessionWriter {
    private final Appendable out;
    private final Axes axes;

    /** A record or a part of one, whose fields keep the order in which they are put. */
    public final class Part {
        private final Map<String, Object> values = new LinkedHashMap<>();

        /** Puts text, a number, a boolean, or a list or map of them. Null leaves the field out. */
        public Part put(String key, @Nullable Object value) {
            if (value != null) {
                values.put(key, value);
            }
            return this;
        }

        /** Puts a length or a speed that is given in metres. */
        public Part length(String key, double metres) {
            return put(key, rounded(metres / axes.metresPerUnit()));
        }

        public Part point(String key, Vec3 point) {
            return put(key, numbers(axes.fromInternal(point)));
        }

        public Part direction(String key, Vec3 direction) {
            Vec3 d = axes.directionFromInternal(direction);
            return put(key, List.of(d.x() + 0.0, d.y() + 0.0, d.z() + 0.0));
        }

        /** Puts {@code position} and {@code rotation}. */
        public Part pose(Pose pose) {
            return point("position", pose.position()).put("rotation", numbers(pose.rotation()));
        }

        public Part all(String key, List<Part> parts) {
            return put(key, parts.stream().map(part -> part.values).toList());
        }

        /** Writes it as a line. */
        public void write() {
            try {
                out.append(Json.write(values)).append('\n');
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    public SessionWriter(Appendable out, Axes axes) {
        this.out = out;
        this.axes = axes;
    }

    public Part record(String type) {
        return new Part().put("type", type);
    }

    /** The first line: a client's if a player is given, else the server's. */
    public Part header(@Nullable String player, double tickRate) {
        return record("session")
                .put("format", SessionHeader.FORMAT)
                .put("role", player == null ? "server" : "client")
                .put("player", player)
                .put("tickRate", tickRate)
                .put("axes", axes.key());
    }

    public Part rig(String id, Rig rig) {
        return record("rig")
                .put("id", id)
                .all("hitboxes", rig.hitboxes().stream().map(this::hitbox).toList());
    }

    private Part hitbox(Hitbox hitbox) {
        Part fields = new Part().put("name", hitbox.name());
        if (hitbox.shape() instanceof Box box) {
            fields.put("shape", "box")
                    .put("size", numbers(axes.fromInternal(box.size()).abs()));
        } else if (hitbox.shape() instanceof Capsule capsule) {
            fields.put("shape", "capsule").length("radius", capsule.radius()).length("length", capsule.length());
        } else if (hitbox.shape() instanceof Sphere sphere) {
            fields.put("shape", "sphere").length("radius", sphere.radius());
        }
        return fields.pose(hitbox.rest())
                .put("material", hitbox.material())
                .put("channel", hitbox.channel().equals(Hitbox.DEFAULT_CHANNEL) ? null : hitbox.channel())
                .put("scenery", hitbox.isScenery() ? true : null);
    }

    /** A {@code spawn}, which needs a {@code rig} too, or a {@code teleport}, {@code death} or {@code despawn}. */
    public Part mark(String type, double time, String actor) {
        return record(type).put("time", time).put("id", actor);
    }

    /** An actor, for a frame or for a shot's {@code tested}. With no hitboxes' poses, it has no {@code pose}. */
    public Part actor(String id, Pose root, List<Pose> hitboxes) {
        List<List<Double>> pose = new ArrayList<>();
        for (Pose hitbox : hitboxes) {
            List<Double> row = new ArrayList<>(numbers(axes.fromInternal(hitbox.position())));
            row.addAll(numbers(hitbox.rotation()));
            pose.add(row);
        }
        return new Part().put("id", id).pose(root).put("pose", pose.isEmpty() ? null : pose);
    }

    public Part frame(double time, List<Part> actors) {
        return record("frame").put("time", time).all("actors", actors);
    }

    public Part shot(String id, String shooter, double time, Vec3 origin, Vec3 direction) {
        return record("shot")
                .put("id", id)
                .put("shooter", shooter)
                .put("time", time)
                .point("origin", origin)
                .direction("direction", direction);
    }

    public Part hit(String shot, String target, String hitbox) {
        return record("hit").put("shot", shot).put("target", target).put("hitbox", hitbox);
    }

    public Part worldHit(String shot, String name, Vec3 position) {
        return record("hit").put("shot", shot).put("world", name).point("position", position);
    }

    /** The path that the game flew, as positions by age. */
    public Part path(String shot, Map<Double, Vec3> positions) {
        List<List<Double>> points = new ArrayList<>();
        positions.forEach((age, position) -> {
            List<Double> point = new ArrayList<>(List.of(age));
            point.addAll(numbers(axes.fromInternal(position)));
            points.add(point);
        });
        return record("path").put("shot", shot).put("points", points);
    }

    private static List<Double> numbers(Vec3 v) {
        return List.of(rounded(v.x()), rounded(v.y()), rounded(v.z()));
    }

    private List<Double> numbers(Quat rotation) {
        Quat q = axes.fromInternal(rotation);
        return List.of(rounded(q.x()), rounded(q.y()), rounded(q.z()), rounded(q.w()));
    }

    // Six decimals are far finer than a hit test needs, and halve the file.
    private static double rounded(double value) {
        return Math.rint(value * 1e6) / 1e6 + 0.0;
    }
}
