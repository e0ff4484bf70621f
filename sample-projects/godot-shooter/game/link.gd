extends Reference
# ENet on 127.0.0.1, with delay, jitter and loss added in game time.
#
# Each side sends one packet in each frame, and waits for the other whenever it gets ahead by the one-way delay. So a
# match comes out the same on every run, and runs as fast as the machine allows.

const GIVE_UP_MS = 30000

var peer = NetworkedMultiplayerENet.new()
var random = RandomNumberGenerator.new()
var options
var connected = false
var peer_clock = 0.0
var outbox = []
var inbox = []


# Returns whether the other side answered.
func open(given):
	options = given
	random.seed = hash([options.random, options.role])
	peer.set_bind_ip("127.0.0.1")
	peer.connect("peer_connected", self, "on_connected")
	peer.connect("peer_disconnected", self, "on_disconnected")
	peer.connect("server_disconnected", self, "on_disconnected")
	var server = options.role == "server"
	if (peer.create_server(options.port, 1) if server else peer.create_client("127.0.0.1", options.port)) != OK:
		return false
	var deadline = OS.get_ticks_msec() + GIVE_UP_MS
	while not connected and OS.get_ticks_msec() < deadline:
		poll()
	return connected


func on_connected(_id):
	connected = true


func on_disconnected(_id = 0):
	connected = false


# A reliable message that is lost arrives one round trip later, as if it had been sent again.
func send(now, message, reliable):
	var delay = options.ping / 2 + random.randf() * options.jitter
	if random.randf() * 100 < options.loss:
		if not reliable:
			return
		delay += options.ping
	outbox.append({"due": now + delay / 1000, "message": message})


# Sends what is waiting, and returns the messages that have arrived by now. Returns null if the other side has gone.
func exchange(now):
	if connected:
		peer.put_var({"clock": now, "packets": outbox})
	outbox = []
	var deadline = OS.get_ticks_msec() + GIVE_UP_MS
	poll()
	while peer_clock + options.ping / 2000 < now:
		if not connected or OS.get_ticks_msec() > deadline:
			return null
		poll()
	var arrived = []
	for packet in inbox.duplicate():
		if packet.due < now:
			arrived.append(packet.message)
			inbox.erase(packet)
	return arrived


# Tells the other side not to wait any more, and stays until it has finished too.
func close():
	if connected:
		peer.put_var({"clock": INF, "packets": outbox})
	var deadline = OS.get_ticks_msec() + GIVE_UP_MS
	poll()
	while connected and peer_clock < INF and OS.get_ticks_msec() < deadline:
		poll()


func poll():
	if peer.get_connection_status() != peer.CONNECTION_DISCONNECTED:
		peer.poll()
	if peer.get_available_packet_count() == 0:
		OS.delay_usec(100)
	while peer.get_available_packet_count() > 0:
		var received = peer.get_var()
		peer_clock = received.clock
		inbox += received.packets
