package trajlab.ui.lab;

import java.util.List;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.Chart;

/**
 * The text, chart and table that a Lab tool shows.
 *
 * @param scale in which the table's numbers are to be shown
 */
record LabResult(String headline, List<String> warnings, Chart chart, ResultTable table, DisplayUnits scale) {
    static LabResult of(String headline) {
        return new LabResult(headline, List.of(), Chart.EMPTY, new ResultTable(), DisplayUnits.METRES);
    }

    static LabResult warning(String text) {
        return new LabResult("", List.of(text), Chart.EMPTY, new ResultTable(), DisplayUnits.METRES);
    }
}
