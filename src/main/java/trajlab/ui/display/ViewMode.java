package trajlab.ui.display;

/** What the colours of solids represent. */
public enum ViewMode {
    MATERIAL("Material"),
    TOUGHNESS("Toughness"),
    XRAY("X-ray"),
    /** Meshes have their files' own colours and textures. */
    FILE("File colours");

    private final String title;

    ViewMode(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
