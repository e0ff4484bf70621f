package trajlab.ui.display;

/** What the colours of solids say. */
public enum ViewMode {
    MATERIAL("Material"),
    TOUGHNESS("Toughness"),
    XRAY("X-ray");

    private final String title;

    ViewMode(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
