package trajlab.analysis.pins;

import java.util.List;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.aim.LandingCloud;
import trajlab.ballistics.Launch;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.LabFields;

/** How a pin stands that asks a share of a throw's repeats to land in its radius. */
record RepeatPin(boolean holds, String found) {
    static boolean is(Entry pin) {
        return pin.get(LabFields.EXPECT).equals("lands") && pin.get(LabFields.REPEAT_SHARE) > 0;
    }

    /** Such as " in 90% of repeats at 64 and 128 Hz"; empty for another kind of pin. */
    static String words(Entry pin) {
        List<Double> rates = pin.get(LabFields.TICK_RATES);
        return !is(pin)
                ? ""
                : " in " + DisplayUnits.digits(100 * pin.get(LabFields.REPEAT_SHARE), 3) + "% of repeats"
                        + (rates.isEmpty() ? "" : " at " + LandingCloud.words(rates));
    }

    static RepeatPin judge(World world, Launch launch, Entry pin) {
        LandingCloud.Setup setup = new LandingCloud.Setup(
                pin.get(LabFields.TICK_RATES), pin.get(LabFields.AIM_ERROR), LandingCloud.USUAL_THROWS);
        LandingCloud cloud = LandingCloud.of(world, launch, setup, Progress.NONE);
        Vec3 spot = pin.get(LabFields.POSITION);
        double radius = pin.get(LabFields.RADIUS);
        return new RepeatPin(
                cloud.leastShare(spot, radius) >= pin.get(LabFields.REPEAT_SHARE) - 1e-9,
                "it lands there in " + cloud.shares(spot, radius));
    }
}
