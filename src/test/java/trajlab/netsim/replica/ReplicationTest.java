package trajlab.netsim.replica;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static trajlab.netsim.Yard.at;
import static trajlab.netsim.Yard.client;
import static trajlab.netsim.Yard.frameOf;
import static trajlab.netsim.Yard.index;
import static trajlab.netsim.Yard.last;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.netsim.MatchRun;
import trajlab.netsim.NetworkLink;
import trajlab.netsim.NetworkMessage;
import trajlab.netsim.Yard;

class ReplicationTest {
    private static final String SLIDING = "'friction': 0, 'velocity': [1, 0, 0]";

    private Yard yard;

    @BeforeEach
    void create(@TempDir Path folder) {
        yard = new Yard(folder).floor();
    }

    private Yard crates(int count, double z, String fields) {
        IntStream.range(0, count)
                .forEach(i -> yard.crate("Crate " + i, 10 + i % 25, 10 + (i - i % 25) / 25.0, z, fields));
        return yard;
    }

    private static IntSummaryStatistics bytes(MatchRun run, int fromTick) {
        return IntStream.range(fromTick, run.lastTick())
                .map(run.clients().get(0)::bytesDown)
                .summaryStatistics();
    }

    @Test
    void statesAndCommandsSurviveTheWireBitForBit() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            Pose pose = new Pose(vector(random, 1e6), Quat.fromDegrees(vector(random, 180)));
            DriveInput input =
                    new DriveInput(random.nextFloat(), Float.NaN, 360 * random.nextFloat(), random.nextInt(256));
            BodyPhase phase = List.of(BodyPhase.values()).get(trial % 6);
            BodyAttachment to = phase == BodyPhase.ATTACHED
                    ? BodyAttachment.of(random.nextInt(3000), 5, trial % 4 == 1, pose)
                    : null;
            BodyState moving = BodyState.of(
                    BodyPhase.AWAKE,
                    pose,
                    vector(random, 300),
                    vector(random, 300),
                    trial % 64,
                    BodyState.Traits.PLAIN);
            BodyState state = (phase == BodyPhase.AWAKE ? moving : moving.stopped(phase))
                    .with(new BodyState.Traits(1 + trial % 3, to, input, trial % 5 == 0));
            ClientPacket sent = new ClientPacket(
                    trial + 9,
                    trial - 1,
                    random.nextInt(),
                    List.of(input, input, DriveInput.IDLE),
                    List.of(new ClientPacket.Claim(3, trial, state)));
            ClientPacket got = ClientPacket.decode(sent.encode());

            assertThat(got.claims().get(0).state().tellsSame(state)).isTrue();
            assertThat(got.encode()).isEqualTo(sent.encode());
            assertThat(got.inputs()).isEqualTo(sent.inputs());

            assertThat(moving.position().distance(pose.position())).isLessThan(3e-4);
            assertThat(moving.pose()
                            .rotation()
                            .times(pose.rotation().inverse())
                            .toRotationVector()
                            .length())
                    .isLessThan(3e-4);
            assertThatThrownBy(() -> ClientPacket.decode(Arrays.copyOf(sent.encode(), 12)))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    private static Vec3 vector(Random random, double most) {
        return new Vec3(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5)
                .times(2 * most * Math.pow(random.nextDouble(), 4));
    }

    @Test
    void changesOnlyUseUnderATenthOfTheBytesWhenMostBodiesSleep() {
        crates(200, 0.25, "'asleep': true");
        IntStream.range(0, 4).forEach(i -> yard.crate("Slider " + i, 0, -i, 0.25, SLIDING));

        long changes = bytes(yard.play(2), 0).getSum();
        long everything = bytes(yard.physics("'changesOnly': false").play(2), 0).getSum();

        assertThat(10 * changes).isLessThan(everything);
    }

    @Test
    void sleepingBodiesCostNothing() {
        IntSummaryStatistics one =
                bytes(yard.crate("Lone", 0, 0, 0.25, "'asleep': true").play(2), 0);
        IntSummaryStatistics many = bytes(crates(500, 0.25, "'asleep': true").play(2), 0);

        // Only the count of bodies in each empty packet is longer.
        assertThat(many.getMax()).isLessThanOrEqualTo(one.getMax() + 2).isLessThan(40);
        assertThat(many.getSum()).isLessThan(21 * 40);
    }

    @Test
    void bucketsSpreadTheSendsOverTicks() {
        crates(24, 0.25, SLIDING);
        IntSummaryStatistics usual = bytes(yard.play(1), 10);
        IntSummaryStatistics every = bytes(yard.physics("'updateRate': 60").play(1), 10);
        IntSummaryStatistics slow = bytes(yard.physics("'updateRate': 10").play(1), 20);

        assertThat(usual.getAverage() - 34).isCloseTo((every.getAverage() - 34) / 2, within(10.0));
        assertThat(slow.getAverage() - 34).isCloseTo((every.getAverage() - 34) / 6, within(10.0));
        assertThat(usual.getMax() - usual.getMin()).isLessThan(25);
        assertThat(slow.getMax() - slow.getMin()).isLessThan(25);
    }

    @Test
    void aBodyCanHaveABucketOfItsOwn() {
        MatchRun run =
                yard.crate("Slow", 0, 0, 0.25, SLIDING + ", 'updateRate': 2").play(3);

        assertThat(IntStream.range(0, 180).filter(tick -> run.clients().get(0).bytesDown(tick) > 42))
                .hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"resimulate", "snap", "interpolate"})
    void aLateJoinerTo500BodiesAgreesWithTheServer(String mode) {
        MatchRun run = crates(500, 0.4, "")
                .add(
                        "{'name': 'Wall', 'shape': 'box', 'size': [0.2, 2, 1], 'position': [5, 0, 0.5], 'body': {'destructible': true}}")
                .crate(
                        "Hat",
                        0,
                        0,
                        0.25,
                        "'events': [{'time': 0.3, 'action': 'attach', 'parent': 'Crate 7', 'socket': 'top', 'scale': 2}]")
                .fire("Ray", 0.1, 2, 0.8, 0.9, "")
                .player("Late", "'joinsAt': 3, 'ping': 0.2, 'loss': 0.1")
                .physics("'mode': '" + mode + "'")
                .play(4.5);
        ClientLog late = client(run, "Late");
        int joined = late.joinedAt().orElseThrow();

        assertThat(late.drawn(180)).noneMatch(state -> state.phase().isPresent());
        assertThat(joined).isBetween(192, 240);
        assertThat(run.states(joined))
                .extracting(BodyState::phase)
                .contains(BodyPhase.BROKEN, BodyPhase.FIXED, BodyPhase.ATTACHED);
        for (int body = 0; body < run.scenario().layout().bodyCount(); body++) {
            BodyState truth = run.states(joined).get(body);
            assertThat(late.drawn(joined).get(body).tellsSame(truth)).isTrue();
            assertThat(late.drawn(joined).get(body).distance(truth)).isLessThan(0.001);
        }
        assertThat(run.messages()).allMatch(message -> message.bytes() <= NetworkLink.HEADERS + ServerPacket.MAX_BYTES);
    }

    @Test
    void aJoinerInTheThickOfThingsCatchesUp() {
        MatchRun run = crates(30, 6, "'bounce': 0.5")
                .player("Late", "'joinsAt': 0.5, 'ping': 0.2, 'loss': 0.1")
                .play(5);

        assertThat(client(run, "Late").joinedAt().orElseThrow())
                .isLessThan(run.restsFrom().orElseThrow() - 60);
        assertThat(ClientStats.of(run, client(run, "Late")).agreedAfter()).isLessThan(1);
    }

    @Test
    void anAttachmentReplicatesWithItsSocketOffsetAndScaleAndAnOwnerMayIgnoreIt() {
        MatchRun run = yard.crate("Cart", 0, 0, 0.25, SLIDING)
                .crate(
                        "Load",
                        0,
                        5,
                        0.25,
                        "'owner': 'Owner', 'ownerIgnoresAttach': true, 'events': [{'time': 0.5,"
                                + " 'action': 'attach', 'parent': 'Cart', 'socket': 'Top', 'offset': [0, 0, 1], 'scale': 0.5},"
                                + " {'time': 2, 'action': 'detach'}]")
                .player("Owner", "")
                .player("Other", "'loss': 0.2")
                .play(4);
        int load = index(run, "Load");
        List<BodyState> other = client(run, "Other").drawn(90);

        assertThat(other.get(load).scale()).isEqualTo(0.5f);
        assertThat(other.get(load).position().minus(other.get(0).position()).distance(new Vec3(0, 0, 1.25)))
                .isLessThan(0.002);
        assertThat(client(run, "Owner").drawn(90).get(load).position().y()).isEqualTo(5);
        assertThat(client(run, "Owner").error(230)).isLessThan(0.05);
    }

    @Test
    void aWeldedChildSendsNoMotionAndKeepsItsWorldPoseOnDetach() {
        double alone = (double)
                bytes(yard.crate("Cart", 0, 0, 0.25, SLIDING).play(1.9), 60).getSum();
        MatchRun run = yard.crate(
                        "Load",
                        0,
                        0.6,
                        0.25,
                        "'friction': 0, 'events': [{'time': 0, 'action': 'weld',"
                                + " 'parent': 'Cart', 'inPlace': true}, {'time': 2, 'action': 'detach'}]")
                .play(3);
        int detached = frameOf(run, BodyChange.Kind.DETACH);
        BodyState before = run.states(detached - 1).get(1);
        BodyState after = run.states(detached).get(1);

        assertThat((double) IntStream.range(60, 114)
                        .map(run.clients().get(0)::bytesDown)
                        .sum())
                .isCloseTo(alone, within(0.1 * alone));
        assertThat(before.position().x()).isGreaterThan(1.9);
        assertThat(after.position().distance(before.position().plus(before.velocity(), 1 / 60.0)))
                .isLessThan(0.001);
        assertThat(after.angle(before)).isLessThan(0.01);
        assertThat(ClientStats.of(run, run.clients().get(0)).largestError()).isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"resimulate", "snap", "interpolate"})
    void theThrowerHasAuthorityUntilItRests(String mode) {
        MatchRun run = yard.player("Thrower", "'ping': 0.2, 'loss': 0.1")
                .player("Other", "")
                .crate(
                        "Box",
                        0,
                        0,
                        0.25,
                        "'owner': 'Thrower', 'events': [{'time': 0, 'action': 'attach', 'parent': 'Thrower',"
                                + " 'socket': 'hand_r'}, {'time': 0.5, 'action': 'throw', 'velocity': [4, 0, 5]}]")
                .fire("Ray", 0.9, -18, -5, 2, "'script': {'target': 'Box'}")
                .fire("Ray", 4, -15, -5, 0.3, "'script': {'target': 'Box'}")
                .physics("'mode': '" + mode + "'")
                .play(6);
        ClientLog thrower = client(run, "Thrower");
        int released = frameOf(run, BodyChange.Kind.RELEASE);

        // It flies on the thrower's machine before the server knows, and the server's shot cannot turn it.
        assertThat(thrower.drawn(26).get(0).phase()).isEqualTo(BodyPhase.AWAKE);
        assertThat(run.states(26).get(0).phase()).isEqualTo(BodyPhase.ATTACHED);
        assertThat(run.pushes().get(0).frame()).isLessThan(released);
        assertThat(at(run, "Box", 1.3).position().y())
                .isCloseTo(at(run, "Box", 0.6).position().y(), within(0.001));
        assertThat(thrower.corrections()).noneMatch(correction -> correction.tick() <= released);
        assertThat(run.states(released).get(0).phase()).isEqualTo(BodyPhase.ASLEEP);
        assertThat(last(run, "Box").distance(run.states(released).get(0))).isGreaterThan(0.05);
        assertThat(run.clients()).allMatch(client -> ClientStats.of(run, client).agreedAfter() < 1);
    }

    @Test
    void theServerTakesBackWhatAThrowerLeavesBehind() {
        MatchRun run = yard.player("Thrower", "'leavesAt': 0.7")
                .crate(
                        "Box",
                        0,
                        0,
                        0.25,
                        "'owner': 'Thrower', 'events': [{'time': 0.5, 'action': 'throw', 'velocity': [1, 0, 9]}]")
                .play(5);

        assertThat(at(run, "Box", 0.6).traits().claimed()).isTrue();
        assertThat(last(run, "Box").traits().claimed()).isFalse();
        assertThat(last(run, "Box").phase()).isEqualTo(BodyPhase.ASLEEP);
        assertThat(run.messages())
                .filteredOn(message -> message.kind() == NetworkMessage.Kind.SNAPSHOT)
                .allMatch(message -> message.sent() < 0.7);
    }

    @Test
    void aRunPastTheLimitIsRefusedAtOnce() {
        assertThatThrownBy(() -> crates(500, 0.25, "").setup(120)).hasMessageContaining("limit of 5,000,000 states");
    }
}
