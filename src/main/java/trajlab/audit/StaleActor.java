package trajlab.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.session.ActorSample;
import trajlab.session.RecordedHitboxes;
import trajlab.session.ShotRecord;

/**
 * An actor that the server did not test where its own history has it.
 *
 * @param distance how far its most displaced hitbox was, in m
 * @param heightChange how much the top of its pose differed, in m, as it does when it crouches
 * @param inferred whether the match as a whole shows it, and not a {@code tested} record
 * @param othersRewound whether some actor was rewound, at least in part, for the same shot
 */
public record StaleActor(
        String id, StalePart part, double distance, double heightChange, boolean inferred, boolean othersRewound) {
    /** An actor that moved less than this, in m, does not show whether it was rewound. */
    private static final double MIN_MOVE = 0.02;

    /** The actor whose history alone gives the client's verdict; or else the most displaced of those that were hit. */
    static Optional<StaleActor> culprit(ShotEvidence evidence) {
        StagedHitTest tested = evidence.serverTrial();
        StagedHitTest history = evidence.historyTrialAt(evidence.shot().rewindTo());
        MachineShot client = evidence.client().orElseThrow();
        Predicate<String> decisive = id -> evidence.wasHit(id)
                && tested.against(Stream.concat(
                                        tested.figures().stream()
                                                .filter(actor -> !actor.id().equals(id)),
                                        history.figures().stream()
                                                .filter(actor -> actor.id().equals(id)))
                                .toList())
                        .allows(client.verdict(), evidence.tolerance(client));
        return find(evidence, decisive).or(() -> find(evidence, evidence::wasHit));
    }

    /** The most displaced of some actors; empty if they all stood where the history has them. */
    static Optional<StaleActor> find(ShotEvidence evidence, Predicate<String> concerned) {
        ShotRecord shot = evidence.shot();
        RecordedHitboxes worst = null;
        double distance = StagedHitTest.ROUNDING;
        boolean othersRewound = false;
        List<RecordedHitboxes> actors = evidence.serverActors();
        Map<String, ActorSample> placed = evidence.placed(actors);
        for (RecordedHitboxes actor : actors) {
            double gap = gap(actor, shot, placed.get(actor.id()), null);
            if (gap > distance && concerned.test(actor.id())) {
                worst = actor;
                distance = gap;
            }
            othersRewound = othersRewound
                    || (!actor.id().equals(shot.shooter())
                            && RewindMistake.ALL.stream()
                                    .filter(mistake -> mistake.part() == StalePart.EVERYTHING)
                                    .allMatch(mistake ->
                                            gap(actor, shot, mistake.place(actor, shot), placed.get(actor.id()))
                                                    > MIN_MOVE));
        }
        if (worst == null) {
            return Optional.empty();
        }
        ActorSample sample = Objects.requireNonNull(placed.get(worst.id()));
        StalePart part = partsThatFit(worst, shot, sample).stream()
                .max(Comparator.comparing(evidence.settings()::commonness))
                .orElse(StalePart.OTHER);
        double heightChange = Math.abs(top(staged(worst, shot, sample)) - top(staged(worst, shot, null)));
        return Optional.of(new StaleActor(
                worst.id(), part, distance, heightChange, !evidence.hasTested(worst.id()), othersRewound));
    }

    /** The mistakes that would put an actor where the server did; none if it stood where the history has it. */
    static List<StalePart> partsThatFit(RecordedHitboxes actor, ShotRecord shot, ActorSample placed) {
        double displaced = gap(actor, shot, placed, null);
        return displaced <= StagedHitTest.ROUNDING
                ? List.of()
                : RewindMistake.ALL.stream()
                        .filter(mistake -> gap(actor, shot, placed, mistake.place(actor, shot)) < displaced / 5)
                        .map(RewindMistake::part)
                        .distinct()
                        .toList();
    }

    private static double gap(
            RecordedHitboxes actor, ShotRecord shot, @Nullable ActorSample a, @Nullable ActorSample b) {
        return staged(actor, shot, a).distanceTo(staged(actor, shot, b));
    }

    private static StagedActor staged(RecordedHitboxes actor, ShotRecord shot, @Nullable ActorSample sample) {
        return StagedActor.at(actor, shot.rewindTo(), sample);
    }

    private static double top(StagedActor actor) {
        return IntStream.range(0, actor.rig().size())
                .mapToDouble(index -> actor.hitboxAt(index, 0).position().z())
                .max()
                .orElse(0);
    }
}
