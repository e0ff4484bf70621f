package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.Movement;
import trajlab.files.Json;
import trajlab.project.EngineProfile;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.Property;

/**
 * What a fit found. It changes nothing until it is applied, and then only classes and the project's own settings.
 *
 * @param contradictory whether the data disagree so much that no values fit them
 * @param ranking for each class whose movements were compared, the best first
 */
public record Calibration(
        List<Value> values,
        List<Residual> residuals,
        List<String> warnings,
        boolean contradictory,
        UnaryOperator<Project> edit,
        List<Candidate> ranking) {
    /** A fit that has compared no movements. */
    public Calibration(
            List<Value> values,
            List<Residual> residuals,
            List<String> warnings,
            boolean contradictory,
            UnaryOperator<Project> edit) {
        this(values, residuals, warnings, contradictory, edit, List.of());
    }

    /**
     * How well a movement predicts the throws that were held back from its fit.
     *
     * @param median of the throws' farthest distances from their predictions, in m; {@code p90} likewise
     */
    public record Candidate(String className, Movement movement, double median, double p90, int heldBack) {}

    /**
     * A fitted value. NaN stands for none.
     *
     * @param subject the class or material that it belongs to
     * @param error its standard error
     * @param settled whether the data pin it down
     */
    public record Value(
            String subject, String field, String unit, double before, double after, double error, boolean settled) {}

    /**
     * A measurement beside what the fitted values predict.
     *
     * @param at its place on the plot's axis
     */
    public record Residual(String source, String what, String unit, double at, double measured, double predicted) {}

    /** Joins two fits, of which the second was made on the outcome of the first. */
    Calibration then(Calibration next) {
        return new Calibration(
                Stream.concat(values.stream(), next.values.stream()).toList(),
                Stream.concat(residuals.stream(), next.residuals.stream()).toList(),
                Stream.concat(warnings.stream(), next.warnings.stream()).toList(),
                contradictory || next.contradictory,
                project -> next.edit.apply(edit.apply(project)),
                Stream.concat(ranking.stream(), next.ranking.stream()).toList());
    }

    Calibration ranked(List<Candidate> candidates) {
        return new Calibration(values, residuals, warnings, contradictory, edit, candidates);
    }

    /** The same fit with no value called settled, for a model that its residuals show to be wrong. */
    Calibration unsettled() {
        List<Value> doubted = values.stream()
                .map(v -> new Value(v.subject, v.field, v.unit, v.before, v.after, v.error, false))
                .toList();
        return new Calibration(doubted, residuals, warnings, contradictory, edit, ranking);
    }

    /** Says for each class which movement fits best, and how the next one does. */
    public List<String> verdicts(DisplayUnits scale) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < ranking.size(); i++) {
            Candidate best = ranking.get(i);
            if (i == 0 || !ranking.get(i - 1).className.equals(best.className)) {
                Candidate next = ranking.get(i + 1);
                lines.add(best.className + " moves most like "
                        + EngineProfile.of(best.movement).title() + ": a median "
                        + scale.text(DisplayUnits.rounded(best.median, 2), "m") + " from "
                        + DisplayUnits.count(best.heldBack, "held-back throw") + ". Next is "
                        + EngineProfile.of(next.movement).title() + ", at "
                        + scale.text(DisplayUnits.rounded(next.median, 2), "m") + ".");
            }
        }
        return lines;
    }

    public ResultTable rankingFigures() {
        ResultTable figures = new ResultTable()
                .column("class", "Class")
                .column("movement", "Movement")
                .column("title", "As in")
                .column("medianError", "Median error", "m")
                .column("error90", "90% within", "m");
        ranking.forEach(c -> figures.row(
                c.className, c.movement.key(), EngineProfile.of(c.movement).title(), c.median, c.p90));
        return figures;
    }

    /** For each thing measured, the count of its residuals, their median size and the largest. */
    public ResultTable residualSummary(DisplayUnits scale) {
        ResultTable figures = new ResultTable()
                .column("what", "Residuals of")
                .column("count", "Count")
                .column("median", "Median")
                .column("largest", "Largest")
                .column("unit", "Unit");
        residuals.stream()
                .collect(Collectors.groupingBy(Residual::what, LinkedHashMap::new, Collectors.toList()))
                .forEach((what, all) -> {
                    String unit = all.get(0).unit;
                    double[] sizes = all.stream()
                            .mapToDouble(r -> Math.abs(r.predicted - r.measured))
                            .filter(Double::isFinite)
                            .sorted()
                            .toArray();
                    figures.row(
                            what,
                            all.size(),
                            scale.value(unit, LabShots.quantile(sizes, 0.5)),
                            scale.value(unit, LabShots.quantile(sizes, 1)),
                            scale.symbol(unit));
                });
        return figures;
    }

    static Calibration none(List<String> warnings) {
        return new Calibration(List.of(), List.of(), warnings, false, project -> project);
    }

    /** Sets a class's field, unless it has that value already. */
    static <T> Project set(Project project, String className, Property<T> field, T value) {
        return project.classes()
                .named(className)
                .filter(type -> !project.classes().resolved(type).get(field).equals(value)
                        && field.refusal(value).isEmpty())
                .map(type -> project.edit(type.id(), entry -> entry.override(field, value)))
                .orElse(project);
    }

    /** Gives a material a toughness in the project's mapping. The game's table is left alone. */
    static Project withRow(Project project, String material, double megapascals) {
        Map<String, Double> rows = project.settings().get(ProjectFields.TOUGHNESS_ROWS);
        String key = rows.keySet().stream()
                .filter(name -> Names.same(name, material))
                .findFirst()
                .orElse(material);
        return project.withSettings(
                settings -> settings.with(ProjectFields.TOUGHNESS_ROWS, Json.with(rows, key, megapascals)));
    }

    public ResultTable valueFigures(DisplayUnits scale) {
        ResultTable figures = new ResultTable()
                .column("subject", "Of")
                .column("field", "Field")
                .column("before", "Was")
                .column("value", "Fitted")
                .column("error", "±")
                .column("unit", "Unit")
                .column("settled", "Settled");
        values.forEach(v -> figures.row(
                v.subject,
                v.field,
                scale.value(v.unit, v.before),
                scale.value(v.unit, v.after),
                scale.value(v.unit, v.error),
                scale.symbol(v.unit),
                v.settled));
        return figures;
    }

    public ResultTable residualFigures(DisplayUnits scale) {
        ResultTable figures = new ResultTable()
                .column("source", "Measurement")
                .column("what", "Of")
                .column("measured", "Measured")
                .column("predicted", "Predicted")
                .column("residual", "Residual")
                .column("unit", "Unit");
        residuals.forEach(r -> figures.row(
                r.source,
                r.what,
                scale.value(r.unit, r.measured),
                scale.value(r.unit, r.predicted),
                scale.value(r.unit, r.predicted - r.measured),
                scale.symbol(r.unit)));
        return figures;
    }

    /** Plots the residuals in percent, so that depths and speeds share an axis; those of paths are lengths. */
    public Chart chart(DisplayUnits scale) {
        boolean lengths = residuals.stream().anyMatch(r -> r.what.equals(PathFit.OFF_THE_PATH));
        Map<String, List<Chart.Point>> points = new LinkedHashMap<>();
        for (Residual r : residuals) {
            double y = lengths ? scale.value("m", r.predicted) : 100 * (r.predicted / r.measured - 1);
            if (Double.isFinite(y) && lengths == r.what.equals(PathFit.OFF_THE_PATH)) {
                points.computeIfAbsent(r.what, what -> new ArrayList<>()).add(new Chart.Point(r.at, y));
            }
        }
        return new Chart(
                lengths ? "Arc" : "Measurement",
                lengths ? scale.title("Residual", "m") : "Residual (%)",
                points.entrySet().stream()
                        .map(each -> new Chart.Series(each.getKey(), false, each.getValue()))
                        .toList(),
                false);
    }
}
