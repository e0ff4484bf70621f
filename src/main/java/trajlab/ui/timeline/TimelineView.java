package trajlab.ui.timeline;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Theme;
import trajlab.ui.units.TimeText;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Painter;

/**
 * Draws the clock's lanes on a canvas. Drag to scrub, Shift-drag to set the loop range, and click a mark to go to it.
 * The wheel zooms, or scrolls over the names; the middle button pans; a double click shows everything.
 */
public final class TimelineView extends Region {
    private static final double NAMES = 150;
    private static final double MARGIN = 14;
    private static final double RULER = 22;
    private static final double ROW = 17;

    private final Clock clock;
    private final ObservableValue<Theme> theme;
    private final Canvas canvas = new Canvas();
    private final ScrollBar scroll = new ScrollBar();
    private final RepaintScheduler repaint = new RepaintScheduler(this::draw);
    private Optional<Clock.Span> zoom = Optional.empty();
    private Optional<Lane.Mark> hovered = Optional.empty();
    private List<String> fitted = List.of();
    private double pressTime;
    private double drawnTime;
    private boolean scrubbing;

    public TimelineView(Clock clock, ObservableValue<Theme> theme) {
        this.clock = clock;
        this.theme = theme;
        setId("timeline");
        canvas.setManaged(false);
        scroll.setOrientation(Orientation.VERTICAL);
        scroll.setUnitIncrement(ROW);
        getChildren().addAll(canvas, scroll);
        repaint.follow(theme, clock.time(), clock.lanes(), clock.range(), clock.looping(), clock.tickRate());
        repaint.follow(scroll.valueProperty(), widthProperty(), heightProperty(), sceneProperty());
        clock.lanes().subscribe(this::fitSelected);
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseMoved(event -> hover(markAt(event.getX(), event.getY())));
        canvas.setOnMouseExited(event -> hover(Optional.empty()));
        canvas.setOnScroll(this::wheel);
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        scroll.resizeRelocate(getWidth() - 10, RULER, 10, getHeight() - RULER);
    }

    /** A bullet's flight is a speck beside a grenade's, so the view fits the lanes that have just been selected. */
    private void fitSelected(List<Lane> lanes) {
        hover(Optional.empty());
        List<Lane> chosen = lanes.stream().filter(Lane::selected).toList();
        List<String> names = chosen.stream().map(Lane::name).toList();
        if (!names.equals(fitted) && !(scrubbing && canvas.isHover())) {
            double start = chosen.stream().mapToDouble(Lane::start).min().orElse(0);
            double length = 1.1 * (chosen.stream().mapToDouble(Lane::end).max().orElse(0) - start);
            showFrom(start, length > 0 && length < clock.span().get().length() / 4 ? length : Double.MAX_VALUE);
            chosen.stream().findFirst().map(lanes::indexOf).ifPresent(index -> {
                if (rowTop(index) < RULER || rowTop(index + 1) > getHeight()) {
                    scroll.setMax(index * row());
                    scroll.setValue(index * row());
                }
            });
        }
        fitted = names;
    }

    /** The stretch on show. A zoom that the span has left behind is dropped. */
    private Clock.Span window() {
        Clock.Span all = clock.span().get();
        return zoom.filter(shown -> shown.start() < all.end() && shown.length() < all.length())
                .orElse(all);
    }

    private double x(double time) {
        return NAMES + MARGIN + (time - window().start()) / window().length() * trackWidth();
    }

    private double time(double x) {
        return window().start() + (x - NAMES - MARGIN) / trackWidth() * window().length();
    }

    private double trackWidth() {
        return Math.max(1, getWidth() - NAMES - 3 * MARGIN);
    }

    private Optional<Lane> laneAt(double y) {
        int index = (int) Math.floor((y - RULER - 2 + scroll.getValue()) / row());
        List<Lane> lanes = clock.lanes().get();
        return y > RULER && index >= 0 && index < lanes.size() ? Optional.of(lanes.get(index)) : Optional.empty();
    }

    private Optional<Lane.Mark> markAt(double x, double y) {
        return laneAt(y).stream()
                .flatMap(lane -> lane.marks().stream())
                .filter(mark -> x > NAMES && Math.abs(x(mark.time()) - x) < 6)
                .reduce((a, b) -> Math.abs(x(a.time()) - x) + 3 < Math.abs(x(b.time()) - x) ? a : b);
    }

    private void hover(Optional<Lane.Mark> mark) {
        if (!mark.equals(hovered)) {
            hovered = mark;
            repaint.request();
        }
    }

    private void press(MouseEvent event) {
        requestFocus();
        pressTime = time(event.getX());
        scrubbing = event.getButton() == MouseButton.PRIMARY && event.getX() > NAMES;
        if (event.getX() <= NAMES) {
            laneAt(event.getY()).ifPresent(lane -> lane.select().run());
        } else if (event.getClickCount() == 2) {
            zoom = Optional.empty();
            repaint.request();
        } else if (scrubbing && !event.isShiftDown()) {
            clock.pause();
            Optional<Lane.Mark> mark = markAt(event.getX(), event.getY());
            clock.seek(mark.map(Lane.Mark::time).orElse(pressTime));
            mark.ifPresent(found -> found.select().run());
        }
    }

    private void drag(MouseEvent event) {
        double now = time(event.getX());
        if (event.isMiddleButtonDown() || event.isSecondaryButtonDown()) {
            showFrom(window().start() + pressTime - now, window().length());
        } else if (scrubbing && event.isShiftDown()) {
            clock.range().set(Optional.of(new Clock.Span(Math.min(now, pressTime), Math.max(now, pressTime))));
            clock.looping().set(true);
        } else if (scrubbing) {
            clock.seek(now);
        }
    }

    private void wheel(ScrollEvent event) {
        if (event.getX() <= NAMES) {
            scroll.setValue(Math.max(0, Math.min(scroll.getMax(), scroll.getValue() - event.getDeltaY())));
            return;
        }
        double pivot = clock.span().get().clamp(time(event.getX()));
        double length = Math.max(1e-5, window().length() * Math.exp(-event.getDeltaY() * 0.008));
        double slide = event.getDeltaX() / trackWidth() * length;
        showFrom(pivot - (pivot - window().start()) * length / window().length() - slide, length);
    }

    private void showFrom(double start, double length) {
        Clock.Span all = clock.span().get();
        double from = Math.max(all.start(), Math.min(all.end() - length, start));
        zoom = length < all.length() ? Optional.of(new Clock.Span(from, from + length)) : Optional.empty();
        repaint.request();
    }

    private void draw() {
        if (getScene() == null) {
            return;
        }
        double now = clock.time().get();
        if (now != drawnTime && window().clamp(now) != now && !canvas.isPressed()) {
            showFrom(now - window().length() * (now > drawnTime ? 0.1 : 0.9), window().length());
        }
        drawnTime = now;
        List<Lane> lanes = clock.lanes().get();
        double hidden = Math.max(0, lanes.size() * row() + RULER + 4 - getHeight());
        scroll.setMax(hidden);
        scroll.setValue(Math.min(scroll.getValue(), hidden));
        scroll.setVisibleAmount(hidden * (getHeight() - RULER) / (hidden + getHeight() - RULER));
        scroll.setVisible(hidden > 0);
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.setFont(Font.font("Inter", 11));
        g.setTextBaseline(VPos.CENTER);
        fill(g, "field", NAMES, 0, getWidth(), getHeight());
        drawLinks(g);
        for (int i = (int) (scroll.getValue() / row()); i < lanes.size() && rowTop(i) < getHeight(); i++) {
            drawLane(g, lanes.get(i), rowTop(i));
        }
        if (lanes.isEmpty()) {
            text(g, "muted", "Nothing to play yet. Shots appear here.", NAMES + MARGIN + 12, RULER + 20);
        }
        drawRuler(g);
        if (x(now) >= NAMES) {
            fill(g, "accent", Math.rint(x(now)) - 0.75, 0, 1.5, getHeight());
            g.fillRoundRect(Math.rint(x(now)) - 4, 0, 8, 12, 5, 5);
        }
        hovered.ifPresent(mark -> {
            double width = Painter.textWidth(mark.text().get()) + 12;
            double left = Math.min(x(mark.time()) + 8, getWidth() - width);
            fill(g, "raised", left, 2, width, RULER - 4);
            text(g, "text", mark.text().get(), left + 6, RULER / 2);
        });
    }

    /** Lanes with messages between them spread out over the height. */
    private double row() {
        return clock.links().isEmpty()
                ? ROW
                : Math.max(
                        ROW,
                        Math.floor(
                                (getHeight() - RULER - 4) / clock.lanes().get().size()));
    }

    private void drawLinks(GraphicsContext g) {
        List<Lane.Link> shown = clock.links().stream()
                .filter(link -> link.arrives() >= window().start() && link.sent() <= window().end())
                .toList();
        g.save();
        g.beginPath();
        g.rect(NAMES, RULER, getWidth(), getHeight());
        g.clip();
        for (Lane.Link link : shown) {
            boolean routine = link.colour().equals(Lane.Link.ROUTINE);
            if (routine && link.reach() == 1 && shown.size() > trackWidth()) {
                continue;
            }
            double x = x(link.sent() + link.reach() * (link.arrives() - link.sent()));
            double y = rowTop(link.from()) + row() * (0.5 + link.reach() * (link.to() - link.from()));
            g.setStroke(theme.getValue().colour(link.colour()).deriveColor(0, 1, 1, routine ? 0.35 : 1));
            g.setLineWidth(routine ? 1 : 1.3);
            g.strokeLine(x(link.sent()), rowTop(link.from()) + row() / 2, x, y);
            if (link.reach() < 1 && routine) {
                g.setFill(theme.getValue().colour("error").deriveColor(0, 1, 1, 0.6));
                g.fillOval(x - 1.2, y - 1.2, 2.4, 2.4);
            } else if (link.reach() < 1) {
                Marker.CROSS.draw(g, theme.getValue(), x, y, 3);
            }
        }
        g.restore();
    }

    private double rowTop(int index) {
        return RULER + 2 + index * row() - scroll.getValue();
    }

    private void drawLane(GraphicsContext g, Lane lane, double top) {
        double middle = top + row() / 2;
        if (lane.selected()) {
            fill(g, "selection", 0, top, getWidth(), row());
        }
        String name = lane.name().length() > 23 ? lane.name().substring(0, 22) + "…" : lane.name();
        text(g, lane.selected() ? "text" : "muted", name, 12, middle);
        double left = Math.max(NAMES, x(lane.start()));
        double right = Math.min(getWidth(), x(lane.end()));
        fill(g, "track", left, middle - 1.5, Math.max(0, right - left), 3);
        double lastX = Double.NEGATIVE_INFINITY;
        // Where marks crowd, the last shows: it says how the shot came off.
        for (int i = lane.marks().size() - 1; i >= 0; i--) {
            Lane.Mark mark = lane.marks().get(i);
            double x = x(mark.time());
            if (x > NAMES + 3 && x < getWidth() && Math.abs(x - lastX) > 5) {
                mark.marker().draw(g, theme.getValue(), x, middle, 3.6);
                lastX = x;
            }
        }
    }

    private void drawRuler(GraphicsContext g) {
        fill(g, "panel", 0, 0, getWidth(), RULER);
        fill(g, "line", 0, RULER, getWidth(), 1);
        text(g, "muted", "Scroll the tracks to zoom", 12, RULER / 2);
        Clock.Span window = window();
        double tick = 1.0 / clock.tickRate().get();
        if (tick / window.length() * trackWidth() > 4) {
            for (double i = Math.ceil(window.start() / tick); i * tick <= window.end(); i++) {
                fill(g, "track", Math.rint(x(i * tick)), RULER - 4, 1, 4);
            }
        }
        // Late in a long recording, the labels need more digits and so more room.
        int digits = (int) Math.max(7, Math.ceil(Math.log10(Math.abs(window.end()) / window.length())) + 2);
        double rough = window.length() / trackWidth() * 10 * digits;
        double decade = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = decade * (rough / decade > 5 ? 10 : rough / decade > 2 ? 5 : 2);
        for (double i = Math.ceil(window.start() / step); i * step <= window.end(); i++) {
            double x = Math.rint(x(i * step));
            fill(g, "track", x, 5, 1, RULER - 5);
            String label = window.end() < 1
                    ? Units.digits(i * step * 1000, digits) + " ms"
                    : TimeText.isLong(i * step) && step >= 0.001
                            ? TimeText.of(i * step).replaceAll("\\.?0*$", "")
                            : Units.digits(i * step, digits) + " s";
            text(g, "muted", x + 6 + Painter.textWidth(label) > getWidth() ? "" : label, x + 6, RULER / 2 - 1);
        }
        clock.range().get().filter(range -> clock.looping().get()).ifPresent(range -> {
            double left = Math.max(NAMES, x(range.start()));
            fill(g, "range", left, 0, Math.max(0, Math.min(getWidth(), x(range.end())) - left), getHeight());
        });
    }

    private void fill(GraphicsContext g, String colour, double x, double y, double width, double height) {
        g.setFill(theme.getValue().colour(colour));
        g.fillRect(x, y, width, height);
    }

    private void text(GraphicsContext g, String colour, String text, double x, double y) {
        g.setFill(theme.getValue().colour(colour));
        g.fillText(text, x, y);
    }
}
