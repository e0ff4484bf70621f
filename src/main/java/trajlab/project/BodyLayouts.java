package trajlab.project;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.character.RoutedCharacter;
import trajlab.dynamics.AttachmentScript.Cue;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyDefinition;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.CharacterCollider;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/** Turns a scene's physics objects and characters into what the rigid-body solver takes. */
public final class BodyLayouts {
    /** A run keeps a state for each body, tick and machine, and may have this many. */
    public static final int MAX_STATES = 5_000_000;

    private BodyLayouts() {}

    public static boolean needsSolver(Scene scene) {
        return scene.objects().stream().anyMatch(BodyFields::needsSolver);
    }

    /**
     * Lays out a scene. It is empty unless the scene {@link #needsSolver}.
     *
     * @throws BadInputException if a physics object has a fault
     */
    public static BodyLayout of(SolvedScene solved) {
        double tickRate = solved.project().settings().get(NetworkFields.TICK_RATE);
        if (!needsSolver(solved.scene())) {
            return new BodyLayout(solved.level(), List.of(), Map.of(), tickRate);
        }
        BodyChecks.of(solved.scene()).stream()
                .filter(Problem::isError)
                .findFirst()
                .ifPresent(problem -> {
                    throw new BadInputException(problem.file(), problem.place(), problem.cause());
                });
        World.Builder scenery = solved.level().emptied();
        List<BodyDefinition> bodies = new ArrayList<>();
        for (Solid solid : solved.level().solids()) {
            Entry object = solved.objectOf(solid).orElseThrow();
            if (BodyFields.isBody(object)) {
                bodies.add(body(object, solid));
            } else {
                scenery.add(solid);
            }
        }
        Map<RoutedCharacter, BodyDefinition> characters = new LinkedHashMap<>();
        solved.characters().values().forEach(cast -> characters.put(cast.figure(), collider(cast)));
        BodyLayout layout = new BodyLayout(scenery.build(), bodies, characters, tickRate);
        List<Cue> cues = new ArrayList<>();
        for (BodySpec body : layout.bodies()) {
            Entry object = solved.scene().find(body.objectId()).orElseThrow();
            if (body.origin() == null && BodyFields.EVENTS.appliesTo(object)) {
                object.get(BodyFields.EVENTS)
                        .forEach(event -> cue(solved, layout, body, event).ifPresent(cues::add));
            }
        }
        layout.attachments().setCues(cues);
        return layout;
    }

    private static BodyDefinition body(Entry object, Solid solid) {
        Pose start = ObjectFields.pose(object);
        boolean dynamic = BodyFields.isDynamic(object);
        BodyState resting = BodyState.at(dynamic ? BodyPhase.ASLEEP : BodyPhase.FIXED, start);
        return new BodyDefinition(
                solid,
                start,
                object.get(BodyFields.MASS),
                object.get(BodyFields.FRICTION),
                object.get(BodyFields.BOUNCE),
                solid.shape() instanceof Box
                        ? 0
                        : object.get(BodyFields.ROLLING)
                                * solid.shape().bounds().max().x(),
                dynamic && !object.get(BodyFields.ASLEEP)
                        ? resting.moving(object.get(BodyFields.VELOCITY), Vec3.ZERO)
                        : resting,
                BodyFields.isDriven(object) ? motor(object) : null,
                BodyFields.isDestructible(object)
                        ? new BodyDefinition.Breakage(
                                object.get(BodyFields.STRENGTH),
                                object.get(BodyFields.DAMAGE_RADIUS),
                                object.get(BodyFields.PIECES).intValue(),
                                object.get(BodyFields.LEVELS).intValue(),
                                dynamic
                                        ? 0
                                        : object.get(BodyFields.SUPPORT_DEPTH).intValue(),
                                object.get(BodyFields.SEED).longValue())
                        : null);
    }

    private static BodyDefinition collider(SolvedScene.Cast cast) {
        Solid capsule = Solid.builder(
                        cast.figure().id(),
                        CharacterCollider.capsuleFor(cast.figure().rig()))
                .id(cast.object().id())
                .build();
        BodyState first =
                BodyState.at(BodyFields.isDriven(cast.object()) ? BodyPhase.AWAKE : BodyPhase.ASLEEP, Pose.IDENTITY);
        return new BodyDefinition(
                capsule, Pose.IDENTITY, CharacterCollider.MASS, 0, 0, 0, first, motor(cast.object()), null);
    }

    private static BodyDefinition.Motor motor(Entry object) {
        return new BodyDefinition.Motor(
                BodyFields.isDriven(object),
                object.get(BodyFields.ACCELERATION),
                object.get(BodyFields.TOP_SPEED),
                object.get(BodyFields.JUMP_SPEED));
    }

    /** Empty for an event whose parent is left out of the solved scene. */
    private static Optional<Cue> cue(SolvedScene solved, BodyLayout layout, BodySpec body, Entry event) {
        int frame = BodyLayout.frameAt(event.get(BodyFields.TIME), layout.tickRate());
        if (!BodyFields.joins(event)) {
            Vec3 thrown = BodyFields.THROW.appliesTo(event) ? event.get(BodyFields.THROW) : null;
            return Optional.of(new Cue(frame, body.index(), null, false, 1, thrown));
        }
        String id = BodyChecks.named(solved.scene(), event.get(BodyFields.PARENT))
                .map(Entry::id)
                .orElse("");
        int parent = layout.indexOf(id) >= 0
                ? layout.indexOf(id)
                : solved.bodies()
                        .of(id)
                        .map(still -> layout.attachments().anchor(still.solid()))
                        .orElse(-1);
        if (parent < 0) {
            return Optional.empty();
        }
        List<String> sockets = layout.attachments().sockets(parent);
        String wanted = event.get(BodyFields.SOCKET);
        int socket = IntStream.range(0, sockets.size())
                .filter(i -> Names.same(sockets.get(i), wanted))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        solved.scene().path(),
                        "object " + Json.quote(body.name()) + ", " + BodyFields.EVENTS.key(),
                        event.get(BodyFields.PARENT) + " has no socket " + Json.quote(wanted)
                                + Names.hint(wanted, sockets)));
        Pose offset = new Pose(event.get(BodyFields.OFFSET), Quat.fromDegrees(event.get(BodyFields.TURN)));
        return Optional.of(new Cue(
                frame,
                body.index(),
                BodyAttachment.of(parent, socket, event.get(BodyFields.ACTION).equals("weld"), offset),
                event.get(BodyFields.IN_PLACE),
                event.get(BodyFields.SCALE).floatValue(),
                null));
    }
}
