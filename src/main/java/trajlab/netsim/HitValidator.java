package trajlab.netsim;

import static trajlab.project.NetworkFields.CAP;
import static trajlab.project.NetworkFields.CHECKED_SHARE;
import static trajlab.project.NetworkFields.CHECK_STEP;
import static trajlab.project.NetworkFields.CHECK_TOLERANCE;
import static trajlab.project.NetworkFields.HISTORY;
import static trajlab.project.NetworkFields.RESPAWN_TIME;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.netsim.SimulatedShot.Hit;
import trajlab.netsim.SimulatedShot.Wound;
import trajlab.netsim.replica.BodyReplicator;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.Targets;
import trajlab.project.Vitals;
import trajlab.rewind.ClaimCheck;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.ShotResolver;
import trajlab.rewind.ShotResolver.ActorDamage;
import trajlab.session.LifeEvent;

/** The server's rules: who is alive, which claims stand, and what each hit costs. */
final class HitValidator {
    /** A death comes this long, in s, after the tick of its hit, so that the shots of that tick all find a target. */
    private static final double JUST_AFTER = 1e-6;

    private final MatchScenario scenario;
    private final Entry settings;
    private final ServerHistory history;
    private final SimulatedMachine view;
    private final ActorRoster roster;
    private final BodyReplicator bodies;
    private final ClaimCheck check;
    private final Random sampling;
    private final Vitals[] health;
    private final double[] returnsAt;
    private final boolean[] gone;
    /** The shot that killed each character that is dead. Its further hits on that character still count. */
    private final @Nullable SimulatedShot[] killers;

    HitValidator(ServerHistory history, BodyReplicator bodies) {
        this.history = history;
        this.bodies = bodies;
        view = history.view;
        scenario = view.scenario;
        settings = scenario.settings();
        roster = history.roster;
        check = new ClaimCheck(history.history, view.level, settings.get(CHECK_STEP), settings.get(CHECK_TOLERANCE));
        sampling = new Random(scenario.seed() * 0x9E3779B97F4A7C15L);
        health = new Vitals[roster.players.size()];
        returnsAt = new double[health.length];
        gone = new boolean[health.length];
        killers = new SimulatedShot[health.length];
    }

    boolean isDead(int member) {
        return !gone[member] && !view.has(member);
    }

    /** Removes the characters whose players have left, and returns those that it spawns. */
    BitSet beginTick(int tick) {
        double now = scenario.timeOf(tick);
        BitSet spawned = new BitSet();
        for (int i = 0; i < health.length; i++) {
            MatchScenario.Player player = roster.players.get(i);
            if (!gone[i] && now >= player.leavesAt()) {
                gone[i] = true;
                remove(i, LifeEvent.Kind.DESPAWN, now);
            } else if (isDead(i) && now >= returnsAt[i]) {
                health[i] = new Vitals(Targets.of(scenario.solved().project(), player.entry()));
                killers[i] = null;
                spawned.set(i);
                bodies.setAlive(roster.colliderOf(player), true);
            }
        }
        history.beginTick(tick, i -> !gone[i] && health[i] != null && !health[i].isDead());
        return spawned;
    }

    /** Carries out an event of the server's own flight. Where it takes claims, direct hits on players are left to those. */
    void apply(SimulatedShot shot, ShotEvent event, double now) {
        Shot flight = shot.serverFlight();
        if (scenario.hasPhysics()) {
            bodies.simulation()
                    .hit(flight, event, DamageRule.dealt(shot.weapon().type(), flight, event));
        }
        boolean claimed = scenario.policy().takesClaims() && !shot.isServers();
        if (!claimed && shot.isHitOnPlayer(event)) {
            count(shot, event, now);
        }
        if (ShotResolver.isDirectHit(event) || event.blast() != null) {
            for (ActorDamage damage : ShotResolver.damage(flight, hit -> damageOf(shot, flight, hit))) {
                if (!claimed || !shot.isHitOnPlayer(damage.event()) || damage.isBlast()) {
                    deal(shot, damage, now);
                }
            }
        }
    }

    private double damageOf(SimulatedShot shot, Shot flight, ShotEvent hit) {
        return DamageRule.ofHit(scenario.solved(), shot.weapon().type(), flight, hit);
    }

    /** Accepts or refuses one hit that a shooter saw. */
    void judgeClaim(SimulatedShot shot, ShotEvent hit, double now) {
        String refusal = refusal(shot, Hit.of(hit), hit.time(), now);
        shot.claims.put(hit, Optional.ofNullable(refusal));
        shot.refusal = shot.refusal == null ? refusal : shot.refusal;
        shot.decidedAt = now;
        if (refusal == null) {
            count(shot, hit, now);
            ShotResolver.directDamage(
                            shot.client().launch().type(), shot.counted, one -> damageOf(shot, shot.client(), one))
                    .forEach(damage -> deal(shot, damage, now));
        }
    }

    private @Nullable String refusal(SimulatedShot shot, Hit hit, double age, double now) {
        int member = roster.indexOf(hit.actor());
        double drawn = shot.client().launch().time();
        if (killers[member] == shot) {
            // Its victim is no longer in the history. The server's own flight stands in for the check.
            boolean flown = shot.hitsOnPlayers(shot.serverFlight()).map(Hit::of).anyMatch(hit::equals);
            return flown || scenario.policy() != HitPolicy.SERVER_CHECKED ? null : hit.actor() + " is dead";
        }
        if (!view.has(member)) {
            return hit.actor() + " is dead";
        }
        if (!view.actors.get(member).livesThrough(drawn + age, now)) {
            return hit.actor() + " has respawned since";
        }
        if (scenario.policy() != HitPolicy.SERVER_CHECKED || sampling.nextDouble() >= settings.get(CHECKED_SHARE)) {
            return null;
        }
        history.keepFrame();
        Launch launch = shot.serverFlight()
                .launch()
                .withTime(drawn + NetworkFields.rule(settings).offset());
        double rewind = now - launch.time() - age;
        if (rewind > settings.get(CAP) && settings.get(CAP) < settings.get(HISTORY)) {
            return String.format(
                    Locale.ROOT,
                    "the shot is %.0f ms old, and the cap allows %.0f ms",
                    1000 * rewind,
                    1000 * settings.get(CAP));
        }
        ClaimCheck.Result result = check.check(launch, age, hit.actor(), hit.hitbox());
        return result.accepted() ? null : result.reason();
    }

    private void count(SimulatedShot shot, ShotEvent hit, double now) {
        if (shot.counted.isEmpty()) {
            HitboxTimeline victim = view.actors.get(roster.indexOf(Hit.of(hit).actor()));
            shot.coverFor = CoverCheck.hiddenFor(view.level, shot.client().launch(), victim, now, scenario.timeOf(1));
            shot.countedAt = now;
            shot.decidedAt = now;
        }
        shot.counted.add(hit);
    }

    /** Deals damage that is new. Where a class damages each player once, a better hit adds only what it is better by. */
    private void deal(SimulatedShot shot, ActorDamage damage, double now) {
        boolean once = shot.client().launch().type().damageOnce() && !damage.isBlast();
        Object key = once ? damage.actor() : List.of(damage.actor(), damage.event());
        Double before = shot.resolved.get(key);
        if (before != null && damage.amount() <= before) {
            return;
        }
        shot.resolved.put(key, damage.amount());
        int member = roster.indexOf(damage.actor());
        if (member < 0) {
            shot.wounds.put(key, new Wound(damage.hitbox().name(), damage.amount(), damage.isBlast(), false));
        } else if (view.has(member) || killers[member] == shot) {
            Wound earlier = shot.wounds.get(key);
            double pastArmour = damage.isBlast()
                    ? 1
                    : DamageRule.pastArmour(scenario.solved(), shot.weapon().type(), damage.hitbox());
            double taken = earlier == null ? 0 : earlier.damage();
            // Health and shield take only what this hit adds to an earlier one of the same projectile.
            double added = health[member].shield() > 0 || before == null
                    ? health[member].take(damage.amount() - (before == null ? 0 : before), pastArmour)
                    : health[member].take(Math.max(0, damage.amount() * pastArmour - taken), 1);
            boolean kills = health[member].isDead() && killers[member] == null;
            boolean fatal = kills || (earlier != null && earlier.kills());
            shot.wounds.put(key, new Wound(damage.actor(), taken + added, damage.isBlast(), fatal));
            if (kills) {
                killers[member] = shot;
                remove(member, LifeEvent.Kind.DEATH, now + JUST_AFTER);
                returnsAt[member] = now + settings.get(RESPAWN_TIME);
            }
        }
    }

    private void remove(int member, LifeEvent.Kind why, double time) {
        history.remove(member, why, time);
        bodies.setAlive(roster.colliderOf(roster.players.get(member)), false);
    }
}
