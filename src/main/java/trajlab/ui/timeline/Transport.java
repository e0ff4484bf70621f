package trajlab.ui.timeline;

import java.util.Locale;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.TimeText;
import trajlab.ui.units.Units;

/** The commands that move the time cursor, the timer that plays it, and their buttons. */
public final class Transport {
    private Transport() {}

    public static void register(Commands commands, Clock clock) {
        commands.add(
                        "play",
                        "Play or pause",
                        () -> clock.toggle(clock.direction().get() < 0 ? -1 : 1))
                .in("Time", 0)
                .icon(Feather.PLAY)
                .keys("Space");
        commands.add("play-backward", "Play backward", () -> clock.toggle(-1))
                .in("Time", 0)
                .icon(Feather.PLAY)
                .keys("Shift+Space")
                .checkedWhen(clock.direction().isEqualTo(-1));
        commands.add("tick-back", "Previous tick", () -> clock.step(-1))
                .in("Time", 1)
                .icon(Feather.CHEVRON_LEFT)
                .keys("Left");
        commands.add("tick-on", "Next tick", () -> clock.step(1))
                .in("Time", 1)
                .icon(Feather.CHEVRON_RIGHT)
                .keys("Right");
        commands.add("ten-back", "Ten ticks back", () -> clock.step(-10))
                .in("Time", 1)
                .keys("Shift+Left");
        commands.add("ten-on", "Ten ticks forward", () -> clock.step(10))
                .in("Time", 1)
                .keys("Shift+Right");
        commands.add("event-back", "Previous event", () -> clock.jump(-1))
                .in("Time", 1)
                .icon(Feather.CHEVRONS_LEFT)
                .keys("Shortcut+Left");
        commands.add("event-on", "Next event", () -> clock.jump(1))
                .in("Time", 1)
                .icon(Feather.CHEVRONS_RIGHT)
                .keys("Shortcut+Right");
        commands.add("to-start", "Go to the start", () -> clock.seek(Double.NEGATIVE_INFINITY))
                .in("Time", 1)
                .icon(Feather.SKIP_BACK)
                .keys("Home");
        commands.add("to-end", "Go to the end", () -> clock.seek(Double.POSITIVE_INFINITY))
                .in("Time", 1)
                .icon(Feather.SKIP_FORWARD)
                .keys("End", "Shift+End");
        commands.add(Command.toggle("loop", "Loop", clock.looping()))
                .in("Time", 2)
                .icon(Feather.REPEAT)
                .keys("L");
        commands.add("range-start", "Loop from here", () -> clock.markRange(true))
                .in("Time", 2)
                .keys("I");
        commands.add("range-end", "Loop up to here", () -> clock.markRange(false))
                .in("Time", 2)
                .keys("O");
        commands.add("range-clear", "Clear the loop range", () -> clock.range().set(Optional.empty()))
                .in("Time", 2)
                .when(clock.range().map(Optional::isPresent));
        commands.add("slower", "Slower", () -> clock.changeSpeed(-1))
                .in("Time", 3)
                .keys("Comma");
        commands.add("faster", "Faster", () -> clock.changeSpeed(1))
                .in("Time", 3)
                .keys("Period");
        for (double speed : Clock.SPEEDS) {
            String id = "speed-" + Math.round(speed * 1000);
            commands.add(Command.choice(id, speedText(speed), clock.speed(), speed))
                    .in("Time/Speed", 3);
        }
        for (int rate : Clock.TICK_RATES) {
            commands.add(Command.choice("rate-" + rate, rate + " Hz", clock.tickRate(), rate))
                    .in("Time/Tick rate", 3);
        }
        playOnFrames(clock);
    }

    private static void playOnFrames(Clock clock) {
        long[] last = {0};
        AnimationTimer timer = new AnimationTimer() {
            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                clock.advance(Math.min(0.25, (now - last[0]) / 1e9));
                last[0] = now;
            }
        };
        clock.direction().subscribe(direction -> {
            last[0] = System.nanoTime();
            if (direction.intValue() == 0) {
                timer.stop();
            } else {
                timer.start();
            }
        });
    }

    private static String speedText(double speed) {
        return Units.digits(speed, 3) + "×";
    }

    public static Node bar(Commands commands, Clock clock) {
        HBox buttons = CommandControls.toolbar(
                commands,
                "to-start",
                "event-back",
                "tick-back",
                "play-backward",
                "play",
                "tick-on",
                "event-on",
                "to-end",
                "loop");
        ((Button) buttons.lookup("#play-backward")).getGraphic().setRotate(180);
        Button play = Ui.styled((Button) buttons.lookup("#play"), "primary");
        play.graphicProperty()
                .bind(clock.direction().map(way -> new FontIcon(way.intValue() == 0 ? Feather.PLAY : Feather.PAUSE)));
        Label readout = Ui.label("", "readout");
        readout.setId("time-readout");
        readout.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> (TimeText.isLong(clock.time().get())
                                        ? TimeText.of(clock.time().get())
                                        : String.format(
                                                Locale.ROOT,
                                                "%.4f s",
                                                clock.time().get()))
                                + "   tick " + clock.tick(),
                        clock.time(),
                        clock.tickRate()));
        return Ui.row(
                "transport",
                buttons,
                readout,
                CommandControls.dropDown(commands, "Time/Speed", clock.speed().map(Transport::speedText)),
                CommandControls.dropDown(
                        commands, "Time/Tick rate", clock.tickRate().map(rate -> rate + " Hz")));
    }
}
