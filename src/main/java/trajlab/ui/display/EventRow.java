package trajlab.ui.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Blast;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.project.DamageRule;
import trajlab.rewind.ShotResolver;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.controls.Marker;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** One event in words and figures. For an entry or an exit, "in" and "out" span the whole way through the solid. */
public record EventRow(SceneSolution solution, ShotTrace trace, int index) {
    public static List<EventRow> of(SceneSolution solution, ShotTrace trace) {
        return IntStream.range(0, trace.shot().events().size())
                .mapToObj(index -> new EventRow(solution, trace, index))
                .toList();
    }

    public static Marker marker(EventType type) {
        return switch (type) {
            case PENETRATE -> Marker.DISC;
            case EXIT -> Marker.RING;
            case BOUNCE, EJECT -> Marker.DIAMOND;
            case SLIDE -> Marker.TRIANGLE;
            case EMBED -> Marker.CROSS;
            case TUNNEL -> Marker.WARNING;
            case OVERLAP -> Marker.FRAME;
            case EXPLODE -> Marker.STAR;
            default -> Marker.SQUARE;
        };
    }

    /** Whether an event only closes the one before it, as the stop after an embedding does. It gets no marker. */
    public static boolean isAfterword(List<ShotEvent> events, int index) {
        ShotEvent event = events.get(index);
        return index > 0
                && (event.type() == EventType.STOP || event.type() == EventType.EXPIRE)
                && events.get(index - 1).time() == event.time()
                && events.get(index - 1).position().equals(event.position());
    }

    /** Such as "Exit Wall, 310 m/s". */
    public static String caption(ShotEvent event, Units units) {
        Solid solid = event.solid();
        return title(event.type()) + (solid == null ? "" : " " + LabShots.place(event)) + ", "
                + units.format(Measure.SPEED, event.velocity().length());
    }

    /** What was assumed about an open mesh, where the event rests on that. */
    public static Optional<String> guess(ShotEvent event) {
        return Optional.ofNullable(event.guess()).map(guess -> switch (guess) {
            case BACK_FACE -> "thickness guessed: open part, up to its back face";
            case SHEET -> "thickness guessed: open face, as a sheet";
            case GROUND -> "thickness guessed: open face, as ground";
        });
    }

    public static String title(EventType type) {
        return type.name().charAt(0) + type.key().substring(1);
    }

    public ShotEvent event() {
        return trace.shot().events().get(index);
    }

    public String launcher() {
        return trace.volley().launcher().name()
                + (trace.volley().shots().size() > 1 ? " #" + (trace.pellet() + 1) : "");
    }

    public double worldTime() {
        return trace.fireTime() + event().time();
    }

    /** A character's hitbox is named after the character too. */
    static String nameOf(Solid solid) {
        return solid.id().equals(solid.actor() + "/" + solid.name())
                ? solid.actor() + " › " + solid.name()
                : solid.name();
    }

    /** The object and, for a mesh, the node. */
    public String object() {
        Solid solid = event().solid();
        return solid == null ? "" : nameOf(solid) + LabShots.nodeSuffix(event());
    }

    public String material() {
        Solid solid = event().solid();
        String material = Objects.requireNonNullElse(event().material(), "");
        return solid == null || (solid.isHitbox() && material.isEmpty()) ? "" : MaterialColours.title(material);
    }

    public double speedIn() {
        return entry().velocityBefore().length();
    }

    public double speedOut() {
        return leaving().velocity().length();
    }

    public double energy(double speed) {
        return 0.5 * trace.volley().launch().type().mass() * speed * speed;
    }

    private ShotEvent entry() {
        boolean leaves = event().type() == EventType.EXIT || event().type() == EventType.EMBED;
        for (int i = index - 1; leaves && i >= 0; i--) {
            ShotEvent earlier = trace.shot().events().get(i);
            if (earlier.type() == EventType.PENETRATE && sameSolid(earlier)) {
                return earlier;
            }
        }
        return event();
    }

    private ShotEvent leaving() {
        List<ShotEvent> events = trace.shot().events();
        for (int i = index + 1; event().type() == EventType.PENETRATE && i < events.size(); i++) {
            ShotEvent later = events.get(i);
            if (later.type() == EventType.EXIT
                    ? sameSolid(later)
                    : i == events.size() - 1 || later.type() == EventType.EJECT) {
                return later;
            }
        }
        return event();
    }

    private boolean sameSolid(ShotEvent other) {
        return Objects.equals(other.solid(), event().solid())
                && Objects.equals(other.node(), event().node())
                && Objects.equals(other.material(), event().material());
    }

    /** What else there is to know: depth, damage, guesses and caps. */
    public String notes(Units units) {
        ShotEvent event = event();
        List<String> notes = new ArrayList<>();
        if (!entry().equals(event)) {
            String way = units.format(Measure.LENGTH, event.distance() - entry().distance());
            notes.add(event.type() == EventType.EXIT ? "through " + way : way + " deep");
        }
        DamageRule.of(solution.solved(), trace.volley(), event)
                .ifPresent(damage -> notes.add(Units.digits(damage, 3) + " damage"));
        Solid solid = event.solid();
        if (solid != null
                && solid.actor() != null
                && Objects.equals(solid.actor(), trace.volley().launch().owner())) {
            notes.add("its own owner");
        }
        guess(event).ifPresent(notes::add);
        Blast blast = event.blast();
        if (blast != null) {
            long covered = ShotResolver.perActor(blast).stream()
                    .filter(hit -> hit.cover() != null)
                    .count();
            notes.add("radius " + units.format(Measure.LENGTH, blast.radius()) + ": "
                    + (ShotResolver.perActor(blast).size() - covered) + " hit, " + covered + " covered");
        }
        Optional.ofNullable(event.warning()).ifPresent(notes::add);
        return String.join("; ", notes);
    }
}
