package trajlab.ui.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.project.Materials;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.inspector.MaterialChoice;
import trajlab.ui.tools.WallTool;
import trajlab.ui.units.Measure;

/** The height and the layers of the wall that the wall tool draws. */
final class WallOptions extends VBox {
    private final Workbench bench;
    private final WallTool tool;
    private final VBox lines = Ui.column("property");
    private final List<Runnable> refreshers = new ArrayList<>();

    WallOptions(Workbench bench, WallTool tool) {
        this.bench = bench;
        this.tool = tool;
        getStyleClass().addAll("floating", "wall-options");
        NumberField height = new NumberField(
                bench.units(), Measure.LENGTH, (value, gesture) -> tool.height().set(checked(value)));
        height.setId("wall-height");
        tool.height().subscribe(value -> height.show(value.doubleValue()));
        Button add = Ui.styled(
                Ui.button("Add a layer", () -> change(plies -> plies.add(plies.get(plies.size() - 1)))), "small");
        add.setId("wall-add");
        getChildren().addAll(Ui.property("Wall height", height), lines, add);
        tool.plies().subscribe(plies -> {
            if (plies.size() != refreshers.size()) {
                refreshers.clear();
                lines.getChildren()
                        .setAll(IntStream.range(0, plies.size())
                                .mapToObj(this::line)
                                .toList());
            }
            refreshers.forEach(Runnable::run);
        });
    }

    private static double checked(double length) {
        if (!(length >= 1e-4 && length <= 1000)) {
            throw new IllegalArgumentException("Type a length from 0.1 mm to 1 km.");
        }
        return length;
    }

    private Node line(int index) {
        Choice<String> material = MaterialChoice.of(
                bench,
                () -> Materials.all(bench.project()),
                "Air gap",
                name -> change(plies ->
                        plies.set(index, new WallTool.Ply(name, plies.get(index).thickness()))));
        material.setPrefWidth(112);
        NumberField thickness = new NumberField(
                bench.units(),
                Measure.LENGTH,
                (value, gesture) -> change(plies ->
                        plies.set(index, new WallTool.Ply(plies.get(index).material(), checked(value)))));
        thickness.setId("wall-thickness-" + index);
        thickness.setPrefWidth(76);
        Button remove = Ui.iconButton(Feather.X, "Remove this layer", () -> change(plies -> plies.remove(index)));
        remove.setDisable(tool.plies().get().size() == 1);
        refreshers.add(() -> {
            material.showValue(tool.plies().get().get(index).material());
            thickness.show(tool.plies().get().get(index).thickness());
        });
        return Ui.row("property", material, thickness, remove);
    }

    private void change(Consumer<List<WallTool.Ply>> change) {
        List<WallTool.Ply> plies = new ArrayList<>(tool.plies().get());
        change.accept(plies);
        tool.plies().set(List.copyOf(plies));
    }
}
