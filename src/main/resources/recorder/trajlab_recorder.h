// Writes one machine's recording for Trajectory Lab. C++14, no dependencies, no exceptions. MIT licence.
//
// Call it from one thread, which only copies numbers; a thread of its own formats and writes them.
// Every frame has its actors' places. Their hitboxes' poses wait in a ring, and are written only around shots.
// Lengths and rotations are in the engine's own axes, and times are in seconds.
#pragma once

#include <chrono>
#include <cmath>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace trajlab {

// Leaves a field out. It is an ordinary number, since fast-math builds assume that there is no NaN and no infinity.
constexpr double Unset = -1e300;

// False for Unset, NaN, infinities and numbers too large to write. It reads the bits, which fast math cannot optimise away.
inline bool isWritable(const double& value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    const volatile std::uint64_t exponent = (bits >> 52) & 0x7FF;
    return exponent < 1023 + 62;
}

struct Vec { double x = 0, y = 0, z = 0; };
struct Quat { double x = 0, y = 0, z = 0, w = 1; };
struct Pose { Vec position; Quat rotation; };
struct PathPoint { double age; Vec position; };

// Builds a JSON object. No number goes through printf or a stream, so the locale has no effect.
class Fields {
public:
    Fields& text(const char* key, const std::string& value) {
        if (!value.empty()) quote(name(key), value);
        return *this;
    }
    // Unset leaves the field out.
    Fields& number(const char* key, double value) {
        if (isWritable(value)) digits(name(key), value, 9);
        return *this;
    }
    Fields& vec(const char* key, const Vec& v) {
        const double values[] = {v.x, v.y, v.z};
        list(name(key), values, 3, 9);
        return *this;
    }
    Fields& object(const char* key, const Fields& members) {
        if (!members.json.empty()) name(key) += '{' + members.json.substr(1) + '}';
        return *this;
    }
    Fields& pose(const Pose& p) {
        const double values[] = {p.rotation.x, p.rotation.y, p.rotation.z, p.rotation.w};
        list(vec("position", p.position).name("rotation"), values, 4, 6);
        return *this;
    }

private:
    friend class Recorder;
    friend class Sender;
    std::string json;  // Each member, with a comma before it.

    std::string& name(const char* key) {
        quote(json += ',', key);
        return json += ':';
    }
    static void quote(std::string& out, const std::string& value) {
        out += '"';
        for (const char c : value) {
            if (static_cast<unsigned char>(c) < ' ') ((out += "\\u00") += "01"[c >> 4]) += "0123456789abcdef"[c & 15];
            else if (c == '"' || c == '\\') (out += '\\') += c;
            else out += c;
        }
        out += '"';
    }
    static void digits(std::string& out, double value, int decimals) {
        if (!isWritable(value)) { out += "null"; return; }
        long long scale = 1;
        for (int i = 0; i < decimals; i++) scale *= 10;
        long long whole = static_cast<long long>(std::fabs(value));
        long long part = std::llround((std::fabs(value) - static_cast<double>(whole)) * static_cast<double>(scale));
        if (part == scale) { whole++; part = 0; }
        if (value < 0 && (whole > 0 || part > 0)) out += '-';
        out += std::to_string(whole);
        if (part > 0) out += '.';
        for (scale /= 10; part > 0; part %= scale, scale /= 10) out += static_cast<char>('0' + part / scale);
    }
    static void list(std::string& out, const double* values, int count, int decimals) {
        for (int i = 0; i < count; i++) digits(out += i == 0 ? '[' : ',', values[i], decimals);
        out += ']';
    }
};

// A capsule lies along the up axis, and its length is between the centres of its caps.
inline Fields sphere(const std::string& name, double radius, const Pose& rest = {}) {
    return Fields().text("name", name).text("shape", "sphere").number("radius", radius).pose(rest);
}
inline Fields capsule(const std::string& name, double radius, double length, const Pose& rest = {}) {
    return Fields().text("name", name).text("shape", "capsule").number("radius", radius).number("length", length).pose(rest);
}
inline Fields box(const std::string& name, const Vec& size, const Pose& rest = {}) {
    return Fields().text("name", name).text("shape", "box").vec("size", size).pose(rest);
}

struct Options {
    std::string path;  // The file to add to...
    std::function<void(const std::string&)> sink;  // ...or what takes the text, on the recorder's thread, 20 times a second.
    std::string player;  // A client's own actor. Empty on the server.
    std::string axes = "unreal";  // Or trajlab, source, gltf, godot, unity.
    double tickRate = 60;
    Fields more;  // Such as match, clock, gravity, maxRewind, history and level.
    Fields tags;  // Texts such as build, map and region, by which matches are grouped and compared.
    double ringSeconds = 2;  // How long poses are kept: more than the longest rewind and the margin.
    double margin = 0.3;  // How long before and after a shot they are written.
};

struct Shot {
    std::string id;  // The same on every machine.
    std::string shooter;
    double time = 0;  // On a client, the server time that it is drawing.
    Vec origin;
    Vec direction;  // After spread.
    double rewindTo = Unset;  // On the server.
    double flightTime = 0;  // For how long a projectile may hit someone.
    Fields more;  // Such as class, seed, weapon, ping, range, maxHits and rejected.
};

class Recorder {
public:
    explicit Recorder(Options given) : options(std::move(given)), seen(new Item), put(new Item) {
        if (!options.sink) file = std::fopen(options.path.c_str(), "ab");
        writer = std::thread([this] { work(); });
        record("session", Fields().text("format", "trajlab-session/1").text("role", options.player.empty() ? "server" : "client")
            .text("player", options.player).text("axes", options.axes).number("tickRate", options.tickRate).object("tags", options.tags), options.more);
    }
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    // Writes all that is left.
    ~Recorder() {
        { std::lock_guard<std::mutex> hold(lock); closing = true; }
        wake.notify_one();
        writer.join();
        if (file) std::fclose(file);
    }

    bool isOpen() const { return file || options.sink; }

    void rig(const std::string& id, const std::vector<Fields>& hitboxes) {
        Fields fields = Fields().text("id", id);
        fields.name("hitboxes") += '[';
        for (size_t i = 0; i < hitboxes.size(); i++) fields.json += (i == 0 ? "{" : ",{") + hitboxes[i].json.substr(1) + '}';
        fields.json += ']';
        record("rig", fields);
    }
    void spawn(double time, const std::string& id, const std::string& rigId, const Fields& more = {}) {
        record("spawn", mark(time, id).text("rig", rigId), more);
    }
    void teleport(double time, const std::string& id) { record("teleport", mark(time, id)); }
    void death(double time, const std::string& id) { record("death", mark(time, id)); }
    void despawn(double time, const std::string& id) { record("despawn", mark(time, id)); }

    // Call it for each actor, with its hitboxes relative to it and in the rig's order. Then call frame.
    void actor(const std::string& id, const Pose& root, const Pose* hitboxes = nullptr, size_t count = 0) {
        seen->add(id, root, hitboxes, count);
    }
    void frame(double time) {
        seen->time = time;
        send(seen, Kind::Frame);
    }

    // For a hitscan shot, call it for each actor as it stands at the trace, on a client too. Then call shot.
    void tested(const std::string& id, const Pose& root, const Pose* hitboxes = nullptr, size_t count = 0) {
        put->add(id, root, hitboxes, count);
    }
    void shot(const Shot& fired) {
        put->head = head("shot", mark(fired.time, fired.id).text("shooter", fired.shooter).vec("origin", fired.origin)
            .vec("direction", fired.direction).number("rewindTo", fired.rewindTo), fired.more);
        put->time = (isWritable(fired.rewindTo) ? std::fmin(fired.time, fired.rewindTo) : fired.time) - options.margin;
        put->until = fired.time + fired.flightTime + options.margin;
        send(put, Kind::Shot);
    }
    void hit(const std::string& shotId, const std::string& target, const std::string& hitbox, const Fields& more = {}) {
        record("hit", Fields().text("shot", shotId).text("target", target).text("hitbox", hitbox), more);
    }
    void worldHit(const std::string& shotId, const std::string& name, const Vec& position) {
        record("hit", Fields().text("shot", shotId).text("world", name).vec("position", position));
    }
    void path(const std::string& shotId, const std::vector<PathPoint>& points) {
        Fields fields = Fields().text("shot", shotId);
        fields.name("points") += '[';
        for (size_t i = 0; i < points.size(); i++) {
            const double values[] = {points[i].age, points[i].position.x, points[i].position.y, points[i].position.z};
            Fields::list(fields.json += i == 0 ? "" : ",", values, 4, 6);
        }
        fields.json += ']';
        record("path", fields);
    }

    // Any other record: a "class", or a type of the game's own, whose numbers the workbench can plot.
    void record(const std::string& type, const Fields& fields, const Fields& more = {}) {
        std::unique_ptr<Item> item(new Item);
        item->head = head(type, fields, more);
        send(item, Kind::Line);
    }

private:
    enum class Kind { Line, Frame, Shot };
    struct Item {
        Kind kind = Kind::Line;
        std::string head;
        double time = 0, until = 0;
        bool posed = false;
        std::vector<std::string> ids;  // Never shrunk, so that a used item allocates nothing.
        std::vector<size_t> counts;
        std::vector<Pose> poses;

        void add(const std::string& id, const Pose& root, const Pose* hitboxes, size_t count) {
            if (ids.size() == counts.size()) ids.emplace_back();
            ids[counts.size()] = id;
            counts.push_back(count);
            poses.push_back(root);
            poses.insert(poses.end(), hitboxes, hitboxes + count);
        }
    };
    using Owned = std::unique_ptr<Item>;

    Options options;
    std::FILE* file = nullptr;
    Owned seen, put;
    std::mutex lock;
    std::condition_variable wake;
    std::vector<Owned> queue, spare;
    size_t dropped = 0;
    bool closing = false;
    std::thread writer;

    static Fields mark(double time, const std::string& id) { return Fields().number("time", time).text("id", id); }

    static std::string head(const std::string& type, const Fields& fields, const Fields& more) {
        return '{' + Fields().text("type", type).json.erase(0, 1) + fields.json + more.json;
    }

    // Hands an item over, and leaves an empty one in its place. If the disk stalls, frames are dropped so that memory stays bounded.
    void send(Owned& item, Kind kind) {
        item->kind = kind;
        std::lock_guard<std::mutex> hold(lock);
        if (kind == Kind::Frame && queue.size() >= 4096) {
            dropped++;
        } else {
            queue.push_back(std::move(item));
            if (kind == Kind::Line) return;
            item = spare.empty() ? Owned(new Item) : std::move(spare.back());
            if (!spare.empty()) spare.pop_back();
        }
        item->counts.clear();
        item->poses.clear();
    }

    void work() {
        std::deque<Owned> ring;
        std::vector<Owned> batch, used;
        double posesUntil = Unset;
        std::string out = "\n";  // The file may end in a line that a crash cut off.
        for (bool last = false; !last; out.clear()) {
            {
                // The writer polls, since waking it would cost the game a system call in every frame.
                std::unique_lock<std::mutex> hold(lock);
                for (Owned& item : used) spare.push_back(std::move(item));
                last = wake.wait_for(hold, std::chrono::milliseconds(50), [this] { return closing; });
                batch.swap(queue);
                if (dropped > 0) out += head("dropped", Fields().number("frames", static_cast<double>(dropped)), {}) + "}\n";
                dropped = 0;
            }
            used.clear();
            for (Owned& item : batch) {
                if (item->kind == Kind::Frame) {
                    writeFrame(out, *item, !ring.empty() && ring.back()->time <= posesUntil);
                    ring.push_back(std::move(item));
                    for (; ring.front()->time < ring.back()->time - options.ringSeconds || ring.size() > 8192; ring.pop_front()) {
                        used.push_back(std::move(ring.front()));
                    }
                } else if (item->kind == Kind::Shot) {
                    // Frames of equal time merge, so one that is out already gets its poses in a second line.
                    for (size_t i = 0; i < ring.size(); i++) {
                        if (!ring[i]->posed && (i + 1 == ring.size() || ring[i + 1]->time > item->time)) writeFrame(out, *ring[i], true);
                    }
                    posesUntil = std::fmax(posesUntil, item->until);
                    out += item->head;
                    if (!item->counts.empty()) writeActors(out += ",\"tested\":", *item, true);
                    out += "}\n";
                    used.push_back(std::move(item));
                } else {
                    out += item->head + "}\n";
                }
            }
            batch.clear();
            if (options.sink) options.sink(out);
            if (file && std::fwrite(out.data(), 1, out.size(), file) > 0) std::fflush(file);
        }
    }

    static void writeFrame(std::string& out, Item& item, bool posed) {
        item.posed = posed;
        Fields::digits(out += "{\"type\":\"frame\",\"time\":", item.time, 9);
        writeActors(out += ",\"actors\":", item, posed);
        out += "}\n";
    }

    static void writeActors(std::string& out, const Item& item, bool posed) {
        out += '[';
        for (size_t a = 0, at = 0; a < item.counts.size(); at += 1 + item.counts[a++]) {
            Fields::quote(out += a == 0 ? "{\"id\":" : ",{\"id\":", item.ids[a]);
            for (size_t i = 0; i <= (posed ? item.counts[a] : 0); i++) {
                const Pose& p = item.poses[at + i];
                const double v[] = {p.position.x, p.position.y, p.position.z, p.rotation.x, p.rotation.y, p.rotation.z, p.rotation.w};
                if (i == 0) {
                    Fields::list(out += ",\"position\":", v, 3, 5);
                    Fields::list(out += ",\"rotation\":", v + 3, 4, 6);
                } else {
                    Fields::list(out += i == 1 ? ",\"pose\":[" : ",", v, 7, 5);
                }
            }
            out += posed && item.counts[a] > 0 ? "]}" : "}";
        }
        out += ']';
    }
};

}  // namespace trajlab
