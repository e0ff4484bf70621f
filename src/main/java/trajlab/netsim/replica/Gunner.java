package trajlab.netsim.replica;

import static trajlab.project.NetworkFields.INTERVAL;
import static trajlab.project.NetworkFields.SHOTS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.World;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.netsim.body.BodyState;
import trajlab.project.BodyChecks;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.SolvedScene;
import trajlab.rewind.Figure;

/** Pulls the triggers of one machine's weapons by their scripts, and aims at what that machine shows. */
final class Gunner {
    private final Setup setup;
    private final int player;
    private final int[] pulled;
    private final int[] next;

    /** For a player's weapons or, with -1, the server's. */
    Gunner(Setup setup, int player) {
        this.setup = setup;
        this.player = player;
        pulled = new int[setup.weapons().size()];
        next = new int[pulled.length];
        for (int i = 0; i < next.length; i++) {
            next[i] = nextFrame(i);
        }
    }

    private int nextFrame(int weapon) {
        SolvedScene.Volley volley = setup.weapons().get(weapon).volley();
        return setup.weapons().get(weapon).player() == player
                        && pulled[weapon] < volley.launcher().get(SHOTS)
                ? setup.frameAt(Math.max(0, volley.launch().time())
                        + pulled[weapon] * volley.launcher().get(INTERVAL))
                : Integer.MAX_VALUE;
    }

    /** The shots of a frame. Those of frames that it was not asked about are not fired. */
    List<Command.Fire> fire(int frame, BodyState[] shown) {
        List<Command.Fire> shots = new ArrayList<>(0);
        for (int i = 0; i < next.length; i++) {
            for (; next[i] <= frame; pulled[i]++, next[i] = nextFrame(i)) {
                if (next[i] == frame) {
                    shot(i, frame, shown).ifPresent(shots::add);
                }
            }
        }
        return shots;
    }

    private Optional<Command.Fire> shot(int weapon, int frame, BodyState[] shown) {
        SolvedScene.Volley volley = setup.weapons().get(weapon).volley();
        double time = frame / setup.tickRate();
        Pose carried = carried(time, shown);
        Vec3 origin = carried.toWorld(volley.launch().position());
        Vec3 direction = carried.rotation().rotate(volley.launch().direction());
        Entry target = BodyChecks.named(
                        setup.solved().scene(), volley.launcher().get(NetworkFields.TARGET))
                .orElse(null);
        if (target != null) {
            Vec3 point = placeOf(target, volley.launcher(), time, shown);
            int body = setup.layout().indexOf(target.id());
            direction = point == null
                    ? Vec3.ZERO
                    : aim(volley.launch().type(), origin, point, body < 0 ? Vec3.ZERO : shown[body].velocity());
        }
        return direction.lengthSquared() == 0
                ? Optional.empty()
                : Optional.of(new Command.Fire(weapon, pulled[weapon], frame, origin, direction.normalized()));
    }

    /** How its owner has moved a launcher since time 0. A rolling body carries it without turning it. */
    private Pose carried(double time, BodyState[] shown) {
        if (player < 0) {
            return Pose.IDENTITY;
        }
        Setup.Player owner = setup.players().get(player);
        Figure figure = owner.figure();
        return figure != null
                ? figure.rootAt(time).times(figure.rootAt(0).inverse())
                : Pose.at(shown[owner.body()]
                        .position()
                        .minus(setup.layout().body(owner.body()).start().position()));
    }

    private @Nullable Vec3 placeOf(Entry target, Entry launcher, double time, BodyState[] shown) {
        int body = setup.layout().indexOf(target.id());
        SolvedScene.Cast cast = setup.solved().characters().get(target.id());
        SolvedScene.Body still = setup.solved().bodies().of(target.id()).orElse(null);
        if (body >= 0) {
            return shown[body].phase().isPresent()
                    ? shown[body].position()
                    : setup.layout().body(body).start().position();
        } else if (cast != null) {
            int hitbox = cast.figure().rig().indexOf(launcher.get(NetworkFields.TARGET_HITBOX));
            return cast.figure().hitboxInWorld(Math.max(0, hitbox), time).position();
        }
        return still == null ? null : still.solid().motion().poseAt(time).position();
    }

    /** Leads the target and allows for drop and wind, by moving the point of aim by each trial's miss. */
    private Vec3 aim(ProjectileClass fired, Vec3 origin, Vec3 target, Vec3 velocity) {
        ProjectileClass type = fired.toBuilder().spread(0).build();
        World air = setup.solved().physics().air();
        Vec3 direction = target.minus(origin);
        double age = 0;
        for (int trial = 0; trial < 8 && !type.hitscan() && direction.lengthSquared() > 0; trial++) {
            Shot shot = Shot.predict(air, Launch.of(type, origin, direction));
            ShotState state = shot.stateAt(age);
            for (int step = 0; step < 3 && state.speed() > 0; step++) {
                double ahead =
                        target.plus(velocity, age).minus(state.position()).dot(state.velocity());
                age = Math.max(0, Math.min(shot.age(), age + ahead / (state.speed() * state.speed())));
                state = shot.stateAt(age);
            }
            direction = direction.plus(target.plus(velocity, age).minus(state.position()));
        }
        return direction;
    }
}
