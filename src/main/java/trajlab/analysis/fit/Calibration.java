package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.Chart;
import trajlab.files.Json;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.Property;

/**
 * What a fit found. It changes nothing until it is applied, and then only classes and the project's own settings.
 *
 * @param contradictory whether the data disagree so much that no values fit them
 */
public record Calibration(
        List<Value> values,
        List<Residual> residuals,
        List<String> warnings,
        boolean contradictory,
        UnaryOperator<Project> edit) {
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
                project -> next.edit.apply(edit.apply(project)));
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
