package trajlab.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import trajlab.analysis.aim.LandingCloud;

/** The tick rates at which a throw is repeated. */
final class TickRatesOption {
    @Option(
            names = "--rates",
            split = ",",
            paramLabel = "HZ",
            description = "The tick rates at which to repeat a throw, such as 64,128. Default: the class's rate.")
    private List<Double> rates = new ArrayList<>();

    List<Double> checked() {
        OptionChecks.between("the number of --rates", rates.size(), 0, LandingCloud.MAX_RATES);
        return rates.stream()
                .map(rate -> OptionChecks.between("--rates", rate, 1, 1000))
                .toList();
    }
}
