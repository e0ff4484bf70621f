package trajlab.ui.viewport;

import javafx.scene.paint.Color;

/** How a part of a model is painted. Equal looks share one material, and are merged into one mesh. */
public sealed interface Look {
    Look HITBOX = new Tint("Hitbox", Color.web("#e09a8f"));
    Look NOT_SOLID = new Tint("not solid", Color.web("#6f7f7c"));

    /** A physical material, whose colour the viewport's owner chooses; the brightness scales that colour. */
    record OfMaterial(String name, double brightness) implements Look {}

    /** A fixed colour, with its title for the legend. */
    record Tint(String title, Color colour) implements Look {}

    /** The looks that the renderer handles itself. */
    enum Special implements Look {
        HIDDEN,
        /** Not drawn here: the part's node has been moved, and is a body of its own. */
        MOVED,
        /** The colours and textures of the mesh file. */
        FILE_COLOURS,
        /** The theme's colour for what is selected. */
        HIGHLIGHT,
        EDGES,
        /** The line where the section plane cuts a surface. */
        CUT,
        SHADOW
    }

    static Look of(String material) {
        return new OfMaterial(material, 1);
    }

    /** The look of a hitbox: that of its material, if it has one. */
    static Look ofHitbox(String material) {
        return material.isEmpty() ? HITBOX : of(material);
    }
}
