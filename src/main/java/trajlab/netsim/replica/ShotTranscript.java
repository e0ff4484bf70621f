package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.netsim.Transcript;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.Gunfire;
import trajlab.session.SessionWriter;
import trajlab.session.SessionWriter.Part;

/**
 * Writes the shots of one machine's recording, with their paths and hits. Only the server's shots act on the bodies. A
 * client's are flown here, through what it drew, so that the audit can compare what the shooter saw.
 */
final class ShotTranscript {
    private final BodyRun run;
    private final @Nullable ClientLog client;
    private final SessionWriter out;
    private final BiConsumer<Integer, Part> atFrame;

    ShotTranscript(BodyRun run, @Nullable ClientLog client, SessionWriter out, BiConsumer<Integer, Part> atFrame) {
        this.run = run;
        this.client = client;
        this.out = out;
        this.atFrame = atFrame;
    }

    /** The named actors are scenery. Bounces off them are in the paths, so shots ignore them. */
    void write(List<String> scenery) {
        List<Gunfire.Fired> own = run.shots().stream()
                .filter(fired ->
                        client == null || fired.shooter().equals(client.player().name()))
                .toList();
        own.stream().map(Gunfire.Fired::type).distinct().forEach(type -> Transcript.projectileClass(out, type));
        if (client == null) {
            own.forEach(fired -> write(fired, fired.shot(), scenery));
        } else if (!own.isEmpty()) {
            World drawn = drawn(client);
            for (Gunfire.Fired fired : own) {
                int shown = Math.max(0, fired.pulled() - run.setup().lead(client.player()) + client.offset());
                Shot shot = Shot.fire(drawn, fired.shot().launch().withTime(run.timeOf(shown)));
                shot.advanceTo(Math.max(
                        0,
                        run.timeOf(run.lastTick()
                                - run.tickAt(fired.shot().launch().time()))));
                write(fired, shot, scenery);
            }
        }
    }

    private World drawn(ClientLog by) {
        List<BodyState[]> frames = IntStream.rangeClosed(0, Math.max(0, run.lastTick() + by.offset()))
                .mapToObj(frame -> by.states(Math.max(0, Math.min(run.lastTick(), frame - by.offset()))))
                .toList();
        return Gunfire.worldOf(run.setup().layout(), frames);
    }

    private void write(Gunfire.Fired fired, Shot shot, List<String> scenery) {
        Launch launch = shot.launch();
        int frame = run.setup().frameAt(launch.time());
        List<Part> hits = new ArrayList<>();
        Set<String> struck = new HashSet<>();
        for (ShotEvent event : shot.events()) {
            Solid solid = event.solid();
            if (solid == null || !(event.type().isHit() || event.type() == EventType.EXPLODE)) {
                continue;
            }
            boolean body = Gunfire.isBody(solid);
            String actor = body ? solid.name() : solid.isHitbox() ? solid.actor() : null;
            if (actor == null) {
                hits.add(out.worldHit(fired.id(), solid.name(), event.position()));
            } else if (struck.add(actor)) {
                hits.add(
                        out.hit(fired.id(), actor, body ? "body" : solid.name()).point("position", event.position()));
            }
        }
        Vec3 direction = shot.stateAtFlightTime(0).velocity().normalized();
        atFrame.accept(
                frame,
                out.shot(fired.id(), fired.shooter(), launch.time(), launch.position(), direction)
                        .put("class", launch.type().name())
                        .put("seed", launch.seed())
                        .put("ignore", scenery)
                        .put("maxHits", struck.size() > 1 ? (Object) struck.size() : null));
        Map<Double, Vec3> points = new TreeMap<>();
        shot.path(0.002).forEach(state -> points.put(state.time(), state.position()));
        if (points.size() > 1 && !launch.type().hitscan()) {
            atFrame.accept(frame, out.path(fired.id(), points));
        }
        hits.forEach(hit -> atFrame.accept(frame, hit));
    }
}
