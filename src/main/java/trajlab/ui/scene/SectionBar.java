package trajlab.ui.scene;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.BodyRenderer;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Section;

/** The controls of the section plane, which cuts the scene open across one axis. */
final class SectionBar extends HBox {
    private final BooleanProperty on = new SimpleBooleanProperty();
    private final ObjectProperty<Integer> axis = new SimpleObjectProperty<>(2);
    private final BooleanProperty flipped = new SimpleBooleanProperty();
    private final Slider slider = new Slider();
    private final BodyRenderer solids;

    SectionBar(Workbench bench, BodyRenderer solids) {
        this.solids = solids;
        getStyleClass().addAll("floating", "section-bar");
        setAlignment(Pos.CENTER_LEFT);
        visibleProperty().bind(on);
        Choice<Integer> axes = new Choice<>(
                () -> List.of(0, 1, 2), stored -> name(bench.units().get(), stored), axis::set);
        NumberField place = new NumberField(
                bench.units(), Measure.LENGTH, (value, gesture) -> slider.setValue(sign(bench) * value));
        place.setId("section-place");
        place.setPrefWidth(78);
        slider.setPrefWidth(170);
        Runnable show = () -> {
            axes.setText(name(bench.units().get(), axis.get()));
            place.show(sign(bench) * Math.rint(slider.getValue() * 1000) / 1000);
        };
        bench.units().subscribe(show);
        getChildren()
                .addAll(
                        Ui.label("Section", "spaced"),
                        axes,
                        slider,
                        place,
                        Ui.iconButton(Feather.REFRESH_CW, "Cut the other side away", () -> flipped.set(!flipped.get())),
                        Ui.iconButton(Feather.X, "Show everything again", () -> on.set(false)));
        on.subscribe((before, after) -> fit());
        axis.subscribe((before, after) -> fit());
        Stream.of(on, axis, flipped, slider.valueProperty())
                .forEach(input -> input.addListener((observed, before, after) -> {
                    show.run();
                    cut();
                }));
        bench.document().opened().subscribe(count -> on.set(false));
    }

    BooleanProperty on() {
        return on;
    }

    private double sign(Workbench bench) {
        return axis.get() == 1 && bench.units().get().axes().isLeftHanded() ? -1 : 1;
    }

    private static String name(Units units, int stored) {
        Vec3 shown = units.axes().directionFromInternal(Vec3.ZERO.with(stored, 1));
        return shown.x() != 0 ? "X" : shown.y() != 0 ? "Y" : "Z";
    }

    private void fit() {
        Aabb box = solids.bodies().stream()
                .map(DrawnBody::bounds)
                .reduce(Aabb.around(Vec3.ZERO, Vec3.ONE.times(0.1)), Aabb::union);
        slider.setMin(box.min().get(axis.get()) - 0.1);
        slider.setMax(box.max().get(axis.get()) + 0.1);
        slider.setBlockIncrement((slider.getMax() - slider.getMin()) / 50);
        // Across the height, it starts where a floor plan is cut.
        double middle = box.centre().get(axis.get());
        slider.setValue(axis.get() == 2 && box.max().z() > 2 && box.max().z() < 40 ? 1.9 : middle);
    }

    private void cut() {
        double side = flipped.get() == (axis.get() == 2) ? -1 : 1;
        solids.setSection(
                on.get() ? new Section(Vec3.ZERO.with(axis.get(), side), side * slider.getValue()) : Section.NONE);
    }
}
