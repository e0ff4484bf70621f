// Ten seconds of a duel in Unreal's axes. The planted fault: for every second shot the server rewinds two ticks too little.
#include <clocale>
#include <locale>

#include "trajlab_sender.h"

using namespace trajlab;

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

const double START = 1700000000, TICK = 1.0 / 64;
const std::string RUNNER = "J\xc3\xbcrgen \"\\\t";

Pose root(int tick) { return {{1000, -2500 + 500 * tick * TICK, 0}, {}}; }
Pose head(int tick) { return {{0, 0, 150 + 30 * std::sin(tick * TICK * 3)}, {}}; }

void fire(Recorder& recorder, int now, int drawn, int tested) {
    Shot shot;
    shot.id = "s" + std::to_string(drawn);
    shot.shooter = "p1";
    shot.time = START + now * TICK;
    shot.origin = {0, root(drawn).position.y, head(drawn).position.z};
    shot.direction = {1, 0, 0};
    shot.more.text("weapon", "rifle");
    if (now != drawn) {
        const Pose put = head(tested);
        recorder.tested(RUNNER, root(tested), &put, 1);
        shot.rewindTo = START + tested * TICK;
    }
    recorder.shot(shot);
    if (std::hypot(root(tested).position.y - shot.origin.y, head(tested).position.z - shot.origin.z) < 10) {
        recorder.hit(shot.id, RUNNER, "head", Fields().number("damage", 12.5));
    } else {
        recorder.worldHit(shot.id, "Wall", {2000, shot.origin.y, shot.origin.z});
    }
}

// With a port, it sends there.
int main(int count, char** arguments) {
    std::locale::global(std::locale(std::locale(), new DecimalComma));
    std::setlocale(LC_ALL, "de_DE.UTF-8");
    for (const bool server : {true, false}) {
        Options options;
        options.path = server ? "server.jsonl" : "client.jsonl";
        options.player = server ? "" : "p1";
        options.tickRate = 64;
        options.tags.text("build", "7");
        if (count > 1) options.sink = sendTo("127.0.0.1", static_cast<std::uint16_t>(std::stoi(arguments[1])), "word");
        Recorder recorder(options);
        if (!recorder.isOpen()) return 1;
        recorder.rig("figure", {sphere("head", 10, {{0, 0, 20}, {}})});
        recorder.rig("door", {box("leaf", {5, 100, 200}), capsule("hinge", 2, 200)});
        recorder.spawn(START, RUNNER, "figure");
        for (int tick = 0; tick <= 640; tick++) {
            const Pose pose = head(tick);
            recorder.actor(RUNNER, root(tick), &pose, 1);
            recorder.frame(START + tick * TICK);
            const int drawn = server ? tick - 8 : tick;
            if (drawn % 128 == 64) fire(recorder, tick, drawn, drawn + (server && drawn % 256 == 64 ? 2 : 0));
        }
        recorder.path("unfired", {{0, {0, 0, 0}}, {0.5, {-0.25, 0.9999999, 100}}});
        recorder.death(START + 10, RUNNER);
    }
}
