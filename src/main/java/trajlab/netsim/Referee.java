package trajlab.netsim;

import static trajlab.project.NetworkFields.CHECKED_SHARE;
import static trajlab.project.NetworkFields.CHECK_STEP;
import static trajlab.project.NetworkFields.CHECK_TOLERANCE;
import static trajlab.project.NetworkFields.HEALTH;
import static trajlab.project.NetworkFields.RESPAWN_TIME;
import static trajlab.project.NetworkFields.SEED;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.ShotState;
import trajlab.geometry.Vec3;
import trajlab.netsim.ShotStory.Hit;
import trajlab.project.Damage;
import trajlab.project.Entry;
import trajlab.rewind.ClaimCheck;
import trajlab.rewind.Figure;
import trajlab.rewind.HitTest.Encounter;
import trajlab.rewind.RewindRule;
import trajlab.session.Mark;

/** The server's book: who is alive and where, which claims stand, and what each hit costs. */
final class Referee {
    /** A death comes this long, in s, after the tick of its hit, so that the shots of that tick all find a target. */
    private static final double JUST_AFTER = 1e-6;

    private final Scenario scenario;
    private final Entry settings;
    private final Cast cast;
    private final Machine view;
    private final Machine history;
    /** The same frames as the history, but only as many as the rule keeps, for the check of claims. */
    private final Machine ring;

    private final RewindRule rule;
    private final ClaimCheck check;
    private final Random sampling;
    private final double[] health;
    private final double[] returnsAt;
    private final boolean[] gone;

    Referee(Scenario scenario, Cast cast, Machine view, Machine history, RewindRule rule) {
        this.scenario = scenario;
        this.settings = scenario.settings();
        this.cast = cast;
        this.view = view;
        this.history = history;
        this.rule = rule;
        ring = new Machine(Scenario.SERVER, 0, cast, Math.min(rule.cap(), rule.history()));
        check = new ClaimCheck(ring.frames, scenario.level(), settings.get(CHECK_STEP), settings.get(CHECK_TOLERANCE));
        sampling = new Random(settings.get(SEED).longValue() * 0x9E3779B97F4A7C15L);
        health = new double[cast.members.size()];
        returnsAt = new double[health.length];
        gone = new boolean[health.length];
    }

    boolean isDead(int member) {
        return !gone[member] && !view.has(member);
    }

    void beginTick(int tick, List<Client> clients) {
        double now = cast.timeOf(tick);
        for (Client client : clients) {
            gone[client.member] = now >= client.leavesAt;
            if (gone[client.member]) {
                remove(client.member, Mark.Kind.DESPAWN, now);
            }
        }
        boolean spawned = false;
        view.beginFrame(now);
        for (int i = 0; i < health.length; i++) {
            if (isDead(i) && now >= returnsAt[i]) {
                health[i] = i < clients.size() ? clients.get(i).player.entry().get(HEALTH) : Double.POSITIVE_INFINITY;
                spawned = true;
            }
            if (!gone[i] && health[i] > 0) {
                view.show(i, cast.at(tick).get(i));
            }
        }
        if (spawned || now >= history.frames.now() + rule.recordEvery() - Link.SAME_TIME) {
            keepFrame(tick);
        }
    }

    /** Adds the present to the history, unless it is there. */
    void keepFrame(int tick) {
        for (Machine kept : List.of(history, ring)) {
            if (kept.frames.now() < cast.timeOf(tick)) {
                kept.beginFrame(cast.timeOf(tick));
                for (int i = 0; i < health.length; i++) {
                    if (view.has(i)) {
                        kept.show(i, cast.at(tick).get(i));
                    }
                }
            }
        }
    }

    /** Carries out what the server's own flight came to. Where it takes claims, only the blast is its own to decide. */
    void settle(ShotStory shot, Attempt attempt, double now) {
        if (!scenario.policy().takesClaims()) {
            attempt.hit().ifPresent(hit -> count(shot, attempt, hit, now));
        }
        shot.decidedAt = Double.isNaN(shot.decidedAt) ? now : shot.decidedAt;
        ProjectileClass type = attempt.flight().launch().type();
        Set<String> hurt = new HashSet<>();
        for (Encounter near :
                attempt.explosion().map(Attempt.Explosion::touched).orElse(List.of())) {
            if (hurt.add(near.figure().id())) {
                double distance = Math.max(0, near.gap() + type.blastRadius());
                wound(shot, near.figure().id(), type.blastDamage() * type.blastStrengthAt(distance), true, now);
            }
        }
    }

    void judgeClaim(ShotStory shot, int tick) {
        double now = cast.timeOf(tick);
        Encounter claimed = shot.client().hit().orElseThrow();
        shot.claimed = true;
        shot.decidedAt = now;
        if (!view.has(cast.indexOf(claimed.figure().id()))) {
            shot.refusal = claimed.figure().id() + " is dead";
        } else if (scenario.policy() == Policy.SERVER_CHECKED && sampling.nextDouble() < settings.get(CHECKED_SHARE)) {
            keepFrame(tick);
            Launch launch = shot.server().orElseThrow().flight().launch();
            double drawn = shot.client().instant() + rule.offset();
            ClaimCheck.Result result =
                    check.check(launch.withTime(drawn), claimed.figure().id(), claimed.hitboxName());
            shot.refusal = result.accepted() ? null : result.reason();
        }
        if (shot.refusal == null) {
            count(shot, shot.client(), claimed, now);
        }
    }

    private void count(ShotStory shot, Attempt attempt, Encounter hit, double now) {
        shot.counted = Hit.of(hit);
        if (shot.counted().isEmpty()) {
            return;
        }
        Figure victim = view.actors.get(cast.indexOf(hit.figure().id()));
        Vec3 eye = attempt.flight().launch().position();
        for (int back = 0;
                cast.timeOf(back) <= now && Sight.isHidden(scenario.level(), eye, victim, now - cast.timeOf(back));
                back++) {
            shot.coverFor = cast.timeOf(back);
        }
        ShotState arrival = attempt.flight().stateAtFlightTime(hit.age());
        double damage = Damage.dealt(shot.weapon().type(), arrival.speed(), arrival.distance());
        wound(shot, victim.id(), damage * scenario.multiplier().applyAsDouble(hit.hitboxName()), false, now);
    }

    private void wound(ShotStory shot, String actor, double damage, boolean blast, double now) {
        int member = cast.indexOf(actor);
        if (member >= scenario.players().size() || health[member] <= 0) {
            return;
        }
        health[member] -= damage;
        shot.wounds.add(new ShotStory.Wound(actor, damage, blast, health[member] <= 0));
        if (health[member] <= 0) {
            remove(member, Mark.Kind.DEATH, now + JUST_AFTER);
            returnsAt[member] = now + settings.get(RESPAWN_TIME);
        }
    }

    private void remove(int member, Mark.Kind why, double time) {
        List.of(view, history, ring).forEach(machine -> machine.remove(member, why, time));
    }
}
