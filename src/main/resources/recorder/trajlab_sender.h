// Sends a recording to 'trajlab listen' or the workbench. C++14. MIT licence.
//
//     options.sink = trajlab::sendTo("127.0.0.1", 7878);
//
// It runs on the recorder's thread, never waits for the network, connects again, and counts what it drops.
// The part for Windows has not been compiled.
#pragma once

#include <algorithm>
#include <random>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#pragma comment(lib, "ws2_32")
#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include "trajlab_recorder.h"

namespace trajlab {

class Sender {
public:
    // The address is IPv4, in numbers.
    Sender(const std::string& ip, std::uint16_t port, const std::string& token) {
        address.sin_family = AF_INET;
        address.sin_port = htons(port);
        valid = inet_pton(AF_INET, ip.c_str(), &address.sin_addr) == 1;
        std::random_device random;
        const std::string stream = std::to_string(random()) + '-' + std::to_string(random());
        setup = "{\"type\":\"hello\"" + Fields().text("stream", stream).text("token", token).json + "}\n";
#ifdef _WIN32
        WSADATA data;
        WSAStartup(MAKEWORD(2, 2), &data);
#endif
    }
    Sender(const Sender&) = delete;
    Sender& operator=(const Sender&) = delete;

    // Tries for two seconds at most to send what is left.
    ~Sender() {
        for (const auto end = Clock::now() + Seconds(2); valid && !(waiting.empty() && out.empty()) && Clock::now() < end;) {
            pump();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        disconnect();
    }

    // Takes whole lines.
    void write(const std::string& text) {
        for (size_t from = 0, end = 0; (end = text.find('\n', from)) != std::string::npos; from = end + 1) {
            std::string line = text.substr(from, end + 1 - from);
            if (waitingSize < (8u << 20) || isSetup(line)) {
                waitingSize += line.size();
                waiting.push_back(std::move(line));
            } else {
                dropped++;
            }
        }
        pump();
    }

private:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::seconds;
#ifdef _WIN32
    using Socket = SOCKET;
    using Length = int;
    static void prepare(Socket s) { u_long on = 1; ioctlsocket(s, FIONBIO, &on); }
    static void release(Socket s) { closesocket(s); }
    static void look(pollfd& state) { WSAPoll(&state, 1, 0); }
    static constexpr int SendFlags = 0;
#else
    using Socket = int;
    using Length = size_t;
    static void prepare(Socket s) { fcntl(s, F_SETFL, O_NONBLOCK); }
    static void release(Socket s) { close(s); }
    static void look(pollfd& state) { poll(&state, 1, 0); }
    static constexpr int SendFlags = MSG_NOSIGNAL;
#endif

    sockaddr_in address{};
    Socket link{};
    bool valid = false, open = false, sendsRecords = false;
    std::string setup, out;
    std::deque<std::string> waiting;
    size_t waitingSize = 0, dropped = 0;
    Clock::time_point lastActive = Clock::now() - Seconds(1);

    // Frames mean nothing without these, so they are never dropped, and each connection begins with them.
    static bool isSetup(const std::string& line) {
        for (const char* type : {"session\"", "rig\"", "class\"", "spawn\"", "despawn\"", "death\""}) {
            if (line.size() > 9 && line.compare(9, std::strlen(type), type) == 0) return true;  // After {"type":"
        }
        return false;
    }

    void pump() {
        const auto now = Clock::now();
        if (valid && !open && now - lastActive >= Seconds(1)) {
            lastActive = now;
            link = socket(AF_INET, SOCK_STREAM, 0);
            if (link == static_cast<Socket>(-1)) return;
            open = true;
            prepare(link);
            connect(link, reinterpret_cast<const sockaddr*>(&address), sizeof address);
            out = setup;
        }
        while (open) {
            pollfd state{link, POLLIN | POLLOUT, 0};
            look(state);
            // The listener sends nothing, so something to read is the connection's end.
            if (state.revents & ~POLLOUT) return disconnect();
            if (!state.revents || (out.empty() && !refill(now))) return;
            const auto sent = send(link, out.data(), static_cast<Length>(out.size()), SendFlags);
            if (sent <= 0) return;
            out.erase(0, static_cast<size_t>(sent));
            lastActive = now;
        }
    }

    bool refill(Clock::time_point now) {
        if (now - lastActive > Seconds(5)) out += '\n';  // It keeps a quiet connection open.
        for (; !waiting.empty() && out.size() < 65536; waiting.pop_front()) {
            waitingSize -= waiting.front().size();
            if (isSetup(waiting.front())) setup += waiting.front();
            out += waiting.front();
        }
        if (dropped > 0) out += "{\"type\":\"dropped\",\"lines\":" + std::to_string(dropped) + "}\n";
        dropped = 0;
        sendsRecords = true;
        return !out.empty();
    }

    void disconnect() {
        if (sendsRecords) dropped += static_cast<size_t>(std::count(out.begin(), out.end(), '\n'));
        if (open) release(link);
        open = sendsRecords = false;
    }
};

inline std::function<void(const std::string&)> sendTo(const std::string& ip, std::uint16_t port, const std::string& token = "") {
    const auto sender = std::make_shared<Sender>(ip, port, token);
    return [sender](const std::string& text) { sender->write(text); };
}

}  // namespace trajlab
