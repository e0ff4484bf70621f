package trajlab.playback;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.audit.ShotEvidence;
import trajlab.ballistics.Solid;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Capsule;
import trajlab.geometry.Convex;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Triangle;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.SessionFile;
import trajlab.session.SessionHeader;

/**
 * One audited shot as an HTML page that needs no other file and no network. Every verdict is worked out here; the page's
 * script only draws.
 */
public final class ShotPage {
    /** The scrubber goes this far either way, in s. */
    private static final double AROUND = 0.25;

    private static final int MAX_REWINDS = 240;
    private static final int MAX_FACES = 1500;

    /** The level is drawn within this distance of the target, in m. */
    private static final double NEARBY = 3;

    private final StagedShot shot;
    private final Finding finding;
    private final ShotEvidence evidence;

    private record Page(
            String title,
            String explanation,
            Map<String, String> facts,
            List<Double> origin,
            List<Double> focus,
            List<Outline> level,
            double step,
            int stepsPerFrame,
            int frames,
            @Nullable Side client,
            @Nullable Side server) {}

    /**
     * One machine's hitboxes at even steps of time.
     *
     * @param recorded the index of the step that the shot was tested at
     */
    private record Side(List<Outline> shapes, int recorded, List<Step> steps) {}

    /**
     * The hitboxes at one time, and the test of the shot against them.
     *
     * @param rewind how far before the shot's arrival, in ms
     * @param miss the two ends of the shortest line from the shot to its target; empty for a hit
     */
    private record Step(
            double rewind,
            List<List<Double>> poses,
            String verdict,
            boolean hits,
            List<List<Double>> miss,
            List<List<Double>> path) {}

    /** A box by its half sizes, a capsule by its radius and half length, or a face by its corners. */
    private record Outline(String kind, List<Double> numbers, List<Double> pose, boolean target) {}

    private ShotPage(Finding finding) {
        this.finding = finding;
        shot = StagedShot.of(finding);
        evidence = finding.evidence();
    }

    public static void save(Path file, Finding finding) {
        if (SessionFile.isSession(file)) {
            throw new BadInputException(file, "", "the page would write over a recording; name an .html file");
        }
        try (InputStream template = ShotPage.class.getResourceAsStream("/pages/shot.html")) {
            // With no "<" in it, no name from the recording can end the script element.
            String data = new ObjectMapper()
                    .writeValueAsString(new ShotPage(finding).page())
                    .replace("<", "\\u003c");
            String page = new String(Objects.requireNonNull(template).readAllBytes(), StandardCharsets.UTF_8)
                    .replace("SHOT_DATA", data);
            AtomicFile.write(file, page.getBytes(StandardCharsets.UTF_8));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    private Page page() {
        SessionHeader header =
                evidence.server().or(evidence::client).orElseThrow().log().header();
        double tick = 1 / header.tickRate();
        int frames = (int) Math.ceil(AROUND / tick);
        double span = shot.rewinds().length() + 2 * AROUND;
        int stepsPerFrame = (int) Math.max(1, Math.min(8, MAX_REWINDS * tick / span));
        double step = tick / stepsPerFrame;
        int margin = frames * stepsPerFrame;
        Vec3 focus = Stream.concat(shot.client().stream(), shot.server().stream())
                .flatMap(take -> take.nearest().stream())
                .map(HitTest.Encounter::surface)
                .findFirst()
                .orElse(finding.shot().origin().plus(finding.shot().direction(), 10));
        return new Page(
                "Shot " + finding.id() + ": " + finding.cause().key(),
                finding.explanation(),
                facts(header),
                numbers(finding.shot().origin()),
                numbers(focus),
                level(focus),
                1000 * step,
                stepsPerFrame,
                frames,
                shot.client().map(take -> client(take, margin, step)).orElse(null),
                shot.server().map(take -> server(take, margin, step)).orElse(null));
    }

    private Map<String, String> facts(SessionHeader header) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("match", Objects.requireNonNullElse(header.match(), "not recorded"));
        facts.put("build", "not recorded");
        Json.members(header.fields().get("tags")).forEach((tag, value) -> facts.put(tag, String.valueOf(value)));
        facts.put("shooter", finding.shot().shooter());
        facts.put(
                "ping",
                finding.ping().map(ping -> Math.round(1000 * ping) + " ms").orElse("not recorded"));
        if (Double.isFinite(finding.delay())) {
            facts.put("age of the shooter's picture", Math.round(1000 * finding.delay()) + " ms");
        }
        facts.put("time", String.format(Locale.ROOT, "%.3f s", evidence.time()));
        evidence.client().ifPresent(side -> facts.put("client recorded", words(side.verdict())));
        evidence.server().ifPresent(side -> facts.put("server recorded", words(side.verdict())));
        return facts;
    }

    private Side client(StagedShot.Take take, int margin, double step) {
        List<Step> steps = IntStream.rangeClosed(-margin, margin)
                .mapToObj(i -> step(take, 0, shot.age() + i * step, i == 0))
                .toList();
        return new Side(shapes(take), margin, steps);
    }

    /** A long rewind is cut short on the side away from the recorded one, so that the page stays small. */
    private Side server(StagedShot.Take recorded, int margin, double step) {
        int before = Math.min(MAX_REWINDS, (int)
                        Math.ceil((shot.instant() - shot.rewinds().from()) / step))
                + margin;
        int after =
                Math.min(MAX_REWINDS, (int) Math.floor((shot.rewinds().to() - shot.instant()) / step + 1e-6)) + margin;
        List<Step> steps = IntStream.rangeClosed(-before, after)
                .mapToObj(i -> {
                    double time = shot.instant() + i * step;
                    StagedShot.Take take =
                            i == 0 ? recorded : StagedShot.Take.of(evidence.serverTrialAt(time), finding);
                    return step(take, 1000 * (evidence.time() - time), shot.age(), true);
                })
                .toList();
        return new Side(shapes(recorded), before, steps);
    }

    private Stream<HitboxTimeline> actors(StagedShot.Take take) {
        return take.trial().figures().stream().filter(actor -> shot.actors().contains(actor.id()));
    }

    private List<Outline> shapes(StagedShot.Take take) {
        HitTarget target = finding.target();
        return actors(take)
                .flatMap(actor -> actor.rig().hitboxes().stream()
                        .map(box -> outline(
                                box.shape(),
                                List.of(),
                                target != null && target.is(new HitTarget(actor.id(), box.name())))))
                .toList();
    }

    private Step step(StagedShot.Take take, double rewind, double age, boolean tested) {
        List<List<Double>> poses = actors(take)
                .flatMap(actor ->
                        IntStream.range(0, actor.rig().size()).mapToObj(i -> numbers(actor.hitboxInWorld(i, age))))
                .toList();
        if (!tested) {
            return new Step(rewind, poses, "", false, List.of(), List.of());
        }
        List<List<Double>> miss = take.gap() == 0
                ? List.of()
                : take.nearest()
                        .map(near -> List.of(numbers(near.centre()), numbers(near.surface())))
                        .orElseThrow();
        double end = Math.min(
                take.end(), take.nearest().map(near -> 1.3 * near.age()).orElse(take.end()));
        String verdict = take.verdict().isEmpty() && take.gap() > 0
                ? String.format(Locale.ROOT, "a miss by %.1f cm", 100 * take.gap())
                : words(take.verdict());
        List<Vec3> path = take.path().between(0, end);
        int every = 1 + path.size() / 40;
        return new Step(
                Math.rint(rewind),
                poses,
                verdict,
                !take.verdict().isEmpty(),
                miss,
                IntStream.range(0, path.size())
                        .filter(i -> i % every == 0 || i == path.size() - 1)
                        .mapToObj(i -> numbers(path.get(i)))
                        .toList());
    }

    private static String words(List<HitTarget> verdict) {
        return verdict.isEmpty()
                ? "a miss"
                : "a hit on " + verdict.stream().map(HitTarget::toString).collect(Collectors.joining(", "));
    }

    private List<Outline> level(Vec3 focus) {
        List<Outline> outlines = new ArrayList<>();
        for (Solid solid : evidence.recording().world().solidsNear(focus, NEARBY, shot.instant())) {
            Pose pose = solid.motion().poseAt(shot.instant());
            solid.shape().piecesNear(pose.toLocal(focus), NEARBY, index -> {
                if (outlines.size() < MAX_FACES) {
                    outlines.add(outline(solid.shape().piece(index), numbers(pose), false));
                }
            });
        }
        return outlines;
    }

    private static Outline outline(Convex shape, List<Double> pose, boolean target) {
        if (shape instanceof Triangle face) {
            return new Outline(
                    "face",
                    Stream.of(face.a(), face.b(), face.c())
                            .flatMap(corner -> numbers(corner).stream())
                            .toList(),
                    pose,
                    target);
        } else if (shape instanceof Sphere ball) {
            return new Outline("capsule", List.of(ball.radius(), 0.0), pose, target);
        } else if (shape instanceof Capsule capsule) {
            return new Outline("capsule", List.of(capsule.radius(), capsule.length() / 2), pose, target);
        }
        return new Outline("box", numbers(((Primitive) shape).bounds().max()), pose, target);
    }

    private static List<Double> numbers(Vec3 v) {
        return rounded(v.x(), v.y(), v.z());
    }

    private static List<Double> numbers(Pose pose) {
        Quat q = pose.rotation();
        return rounded(pose.position().x(), pose.position().y(), pose.position().z(), q.x(), q.y(), q.z(), q.w());
    }

    private static List<Double> rounded(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> Math.rint(1e4 * value) / 1e4)
                .toList();
    }
}
