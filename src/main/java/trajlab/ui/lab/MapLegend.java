package trajlab.ui.lab;

import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import trajlab.analysis.map.MapPicture;
import trajlab.ui.controls.Ui;

/** What each colour of a wallbang map means, and its share of the map. */
final class MapLegend extends VBox {
    MapLegend() {
        setId("wallbang-legend");
        getStyleClass().add("property");
    }

    void show(MapPicture painted) {
        getChildren().clear();
        for (int i = 0; i < painted.legend().size(); i++) {
            int rgb = painted.legend().get(i).rgb();
            Rectangle swatch = Ui.swatch(Color.rgb(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff));
            swatch.setStroke(Color.GRAY);
            Label share = Ui.label(String.format(Locale.ROOT, "%.1f%%", 100 * painted.share(i)), "muted");
            share.setMinWidth(Region.USE_PREF_SIZE);
            getChildren()
                    .add(Ui.row(
                            "entry",
                            swatch,
                            Ui.grow(new Label(painted.legend().get(i).meaning())),
                            share));
        }
    }
}
