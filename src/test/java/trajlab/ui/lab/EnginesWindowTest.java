package trajlab.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trajlab.analysis.pins.PinResult;
import trajlab.ballistics.Movement;
import trajlab.project.Fixture;
import trajlab.project.LabFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.ui.WindowTest;
import trajlab.ui.app.Selected;

/** Choosing an engine, seeing another beside it, and pinning how repeatable the throw is. */
class EnginesWindowTest extends WindowTest {
    private void open() {
        Fixture.standard(folder)
                .classes(
                        "{'name': 'Grenade', 'speed': 9, 'mass': 0.4, 'radius': 0.05, 'penetration': 0, 'bounciness': 0.4, 'fuse': 4}")
                .scene(
                        "{'name': 'Ground', 'shape': 'box', 'size': [60, 60, 2], 'position': [0, 0, -1], 'material': 'Pine'}",
                        "{'name': 'Hand', 'class': 'Grenade', 'position': [0, 0, 1.5], 'direction': [1, 0, 1]}");
        fx(() -> bench.storage().open(folder));
        select("Hand");
    }

    @Test
    void aMaterialIsGivenABouncinessInItsInspector() {
        open();
        double before = events("Hand").get(0).velocity().z();
        fx(() -> bench.selection().set(new Selected.Material("Pine")));
        enter("#bounciness", "0");
        settle();
        assertThat(events("Hand").get(0).velocity().z()).isCloseTo(before / 2, within(1e-9));
        assertThat(steps()).containsExactly("Set bounciness of Pine");
    }

    @Test
    void anEngineIsChosenByNameAndItsLandingsArePinnedAndSaved() {
        open();
        assertThat(find("#class-maxSpin")).isEmpty();
        choose("#class-movement", "Unity Rigidbody (PhysX)");
        settle();
        assertThat(find("#class-bounceFriction")).isEmpty();
        Node damping = node("#class-angularDrag");
        assertThat(get(() -> damping.getParent().lookup(".caption") instanceof Label caption ? caption.getText() : ""))
                .isEqualTo("Angular Damping");
        assertThat(events("Hand").get(0).time() * 50)
                .isCloseTo(Math.rint(events("Hand").get(0).time() * 50), within(1e-9));

        fx(() -> shell.commands().get("overlay-exact").run());
        await(() -> !scene().overlay().overlays().isEmpty());
        assertThat(get(() -> scene().overlay()
                        .overlays()
                        .get(0)
                        .other()
                        .launch()
                        .type()
                        .movement()))
                .isEqualTo(Movement.EXACT);
        fx(() -> shell.commands().get("overlay-own").run());

        click("#workspace-lab");
        click("#lab-landings");
        choose("#landings-tick-rates", "64 and 128 Hz");
        enter("#landings-radius", "20");
        LabWorkspace lab = (LabWorkspace) shell.workspace(LabWorkspace.NAME);
        await(() -> lab.isIdle()
                && lab.inHand().readout.get().headline().matches("(?s)It works.*100% at 64 Hz, 100% at 128 Hz\\."));
        click("#landings-pin-this-landing");
        press(shortcut(), KeyCode.S);
        await(() -> bench.isIdle() && bench.pins().get().size() == 1);
        assertThat(get(() -> bench.pins().get().get(0).status())).isEqualTo(PinResult.Status.PASS);
        Project saved = ProjectFiles.load(folder);
        assertThat(LabFields.pins(saved.mainScene().launchers().get(0)).get(0).get(LabFields.TICK_RATES))
                .containsExactly(64.0, 128.0);
        assertThat(saved.classes().named("Grenade").orElseThrow().json("movement"))
                .isEqualTo("physx");
    }
}
