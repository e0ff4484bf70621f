package trajlab.ui.balance;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import trajlab.analysis.balance.AimModel;
import trajlab.analysis.balance.DuelSampler;
import trajlab.analysis.balance.ExpectedKill;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.LineUp;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.ui.app.LatestOnlyExecutor;

/** Plays the duels behind the expected times off the UI thread: a few for every weapon first, and then more. */
final class ExpectedKills implements AutoCloseable {
    private static final int[] PASSES = {12, 60, 300};

    /** Counts up whenever a weapon's results arrive. */
    final IntegerProperty version = new SimpleIntegerProperty();

    private record Sample(int duels, List<ExpectedKill> kills) {}

    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("duels");
    private final Map<List<Object>, Sample> samples = new HashMap<>();
    private Map<String, List<Object>> keys = Map.of();
    private AtomicBoolean stopped = new AtomicBoolean();

    /** Starts on the weapons that have changed, and keeps the results of the rest. */
    void request(LineUp lineUp, AimModel aim) {
        stop();
        DuelSampler sampler = new DuelSampler(lineUp.range(), aim);
        Map<String, List<Object>> wanted = new LinkedHashMap<>();
        Map<Entry, Integer> played = new LinkedHashMap<>();
        for (KillCurve curve : lineUp.curves()) {
            List<Object> key = List.of(sampler.key(curve.weapon()), lineUp.ranges());
            wanted.put(curve.name(), key);
            played.put(
                    curve.weapon(), samples.containsKey(key) ? samples.get(key).duels() : 0);
        }
        keys = wanted;
        samples.keySet().retainAll(Set.copyOf(wanted.values()));
        AtomicBoolean own = new AtomicBoolean();
        stopped = own;
        Progress progress = share -> {
            if (own.get()) {
                throw new CancellationException();
            }
        };
        thread.submit(
                () -> {
                    try {
                        for (int duels : PASSES) {
                            played.forEach((weapon, before) -> {
                                if (before < duels) {
                                    Sample sample =
                                            new Sample(duels, sampler.sample(weapon, lineUp.ranges(), duels, progress));
                                    Platform.runLater(() -> {
                                        samples.put(Objects.requireNonNull(wanted.get(weapon.name())), sample);
                                        version.set(version.get() + 1);
                                    });
                                }
                            });
                        }
                        return true;
                    } catch (CancellationException overtaken) {
                        return false;
                    }
                },
                done -> {});
    }

    void stop() {
        stopped.set(true);
    }

    /** The results so far, by weapon name. */
    Map<String, List<ExpectedKill>> byName() {
        Map<String, List<ExpectedKill>> known = new LinkedHashMap<>();
        keys.forEach((name, key) ->
                Optional.ofNullable(samples.get(key)).ifPresent(sample -> known.put(name, sample.kills())));
        return known;
    }

    /** Such as "60 duels a cell, refining…". */
    String progress() {
        int least = keys.values().stream()
                .mapToInt(key -> samples.containsKey(key) ? samples.get(key).duels() : 0)
                .min()
                .orElse(0);
        return least == 0
                ? "playing duels…"
                : least + " duels a cell" + (least < PASSES[PASSES.length - 1] ? ", refining…" : "");
    }

    boolean isIdle() {
        return thread.isIdle();
    }

    @Override
    public void close() {
        stop();
        thread.close();
    }
}
