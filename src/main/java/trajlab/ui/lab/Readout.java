package trajlab.ui.lab;

import java.util.List;
import trajlab.analysis.Figures;
import trajlab.analysis.Scale;
import trajlab.analysis.plot.Chart;

/**
 * What a tool has to show.
 *
 * @param scale in which the table's numbers are to be shown
 */
record Readout(String headline, List<String> warnings, Chart chart, Figures table, Scale scale) {
    static Readout of(String headline) {
        return new Readout(headline, List.of(), Chart.EMPTY, new Figures(), Scale.METRES);
    }

    static Readout warning(String text) {
        return new Readout("", List.of(text), Chart.EMPTY, new Figures(), Scale.METRES);
    }
}
