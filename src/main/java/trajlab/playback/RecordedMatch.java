package trajlab.playback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.audit.Audit;
import trajlab.audit.Finding;
import trajlab.geometry.Pose;
import trajlab.netsim.PosedActor;
import trajlab.project.Project;
import trajlab.session.ActorLog;
import trajlab.session.CorrectionRecord;
import trajlab.session.CorrectionRecord.BodyError;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.RecordedLevel;
import trajlab.session.Recording;

/** A recording as a source. The audit gives the offset of each client's clock. */
public final class RecordedMatch implements MatchSource {
    private static final int MAX_LABELS = 40;
    private static final int MAX_CORRECTED = 24;

    private final Recording recording;
    private final Audit audit;
    private final RecordedTracers tracers;

    /** The findings are in the order of time. */
    public RecordedMatch(Recording recording, Audit audit, List<Finding> findings) {
        this.recording = recording;
        this.audit = audit;
        tracers = new RecordedTracers(findings);
    }

    public static String title(MachineLog log) {
        return log.header().isServer() ? "Server" : "Client " + log.header().machine();
    }

    /** The log with a title, or else the first: the server's, where there is one. */
    public MachineLog log(String machine) {
        return recording.logs().stream()
                .filter(log -> title(log).equals(machine))
                .findFirst()
                .orElse(first());
    }

    private MachineLog first() {
        return recording.logs().get(0);
    }

    /** A time of the server's, on a log's own clock. */
    public double own(MachineLog log, double shared) {
        double rough = shared - audit.shiftOf(log, log.start());
        return shared - audit.shiftOf(log, rough);
    }

    /** A time on a log's own clock, on the server's. */
    public double shared(MachineLog log, double own) {
        return own + audit.shiftOf(log, own);
    }

    @Override
    public MachineFrame frameAt(String machine, double time) {
        return frameAt(log(machine), own(log(machine), time));
    }

    /** What a machine shows at a time on its own clock. */
    public MachineFrame frameAt(MachineLog log, double own) {
        List<ShownActor> actors = new ArrayList<>();
        int labels = 0;
        for (RecordedHitboxes figure : recording.figures(log, own)) {
            if (figure.isAliveAt(own)) {
                boolean player =
                        figure.rig().size() > 1 || recording.client(figure.id()).isPresent();
                String label = player && labels++ < MAX_LABELS ? figure.spawn().name() : "";
                actors.add(shown(figure, own, label));
            }
        }
        List<String> bodies = Stream.concat(first().rigidBodies().stream(), log.rigidBodies().stream())
                .distinct()
                .sorted()
                .toList();
        double time = shared(log, own);
        Project project = recording.level().map(RecordedLevel::project).orElse(MachineFrame.EMPTY.project());
        return new MachineFrame(project, recording.level().map(RecordedLevel::scene), time, actors, List.of())
                .withGhosts(log.header().isServer() ? List.of() : onServer(bodies, time));
    }

    private static ShownActor shown(RecordedHitboxes figure, double own, String label) {
        PosedActor posed = PosedActor.of(figure, own);
        String team = figure.spawn().team();
        if (team == null && !(posed.scenery() && figure.rig().hitboxes().get(0).material() != null)) {
            // Things of one kind, such as "Crate 1" and "Crate 2", get one colour.
            team = figure.rig().size() > 1 ? "" : figure.id().replaceAll("\\d", "");
        }
        return ShownActor.of(posed, ShownActor.Drawing.MOVING, team, label);
    }

    private List<ShownActor> onServer(List<String> ids, double time) {
        return recording.server().map(server -> some(server, ids, time)).orElse(List.of());
    }

    /** Those of some actors that a log has at a time on its own clock. */
    private List<ShownActor> some(MachineLog log, List<String> ids, double own) {
        return ids.stream()
                .flatMap(id -> Stream.ofNullable(log.actor(id)))
                .filter(actor -> actor.isAliveAt(own))
                .flatMap(actor -> recording.figure(actor, own).stream())
                .map(figure -> shown(figure, own, ""))
                .toList();
    }

    @Override
    public List<ShownShot> tracersAt(String machine, double time, String focus) {
        return tracers.at(time, focus);
    }

    @Override
    public Optional<Pose> rootAt(String machine, String actor, double time) {
        MachineLog log = log(machine);
        double own = own(log, time);
        return Optional.ofNullable(log.actor(actor))
                .filter(found -> found.isAliveAt(own))
                .map(found -> found.rootAt(own));
    }

    @Override
    public List<Correction> corrections(String machine) {
        MachineLog log = log(machine);
        double tick = 1 / log.header().tickRate();
        List<Correction> all = new ArrayList<>();
        for (CorrectionRecord one : log.corrections()) {
            BodyError worst = one.bodies().stream().findFirst().orElse(new BodyError("", "", Double.NaN));
            double time = shared(log, one.time());
            all.add(new Correction(
                    title(log), all.size(), time, tick, one.frames(), worst.id(), worst.reason(), worst.error(), 0));
        }
        return all;
    }

    @Override
    public Correction.Step step(Correction correction, int step) {
        MachineLog log = log(correction.machine());
        List<String> ids = log.corrections().get(correction.index()).bodies().stream()
                .limit(MAX_CORRECTED)
                .map(BodyError::id)
                .toList();
        double time = correction.timeOf(step);
        return new Correction.Step(some(log, ids, own(log, time)), onServer(ids, time), "as the server has them");
    }

    @Override
    public List<String> machines() {
        return recording.logs().stream().map(RecordedMatch::title).toList();
    }

    @Override
    public List<String> actorIds() {
        return recording.logs().stream()
                .flatMap(log -> log.actors().stream())
                .sorted(Comparator.comparing(actor -> recording
                        .figure(actor, actor.log().end())
                        .filter(figure -> figure.rig().size() > 1)
                        .isEmpty()))
                .map(ActorLog::id)
                .distinct()
                .toList();
    }

    @Override
    public double start() {
        return first().mainSpan()[0];
    }

    @Override
    public double end() {
        return first().mainSpan()[1];
    }

    @Override
    public double tick() {
        return 1 / first().header().tickRate();
    }
}
