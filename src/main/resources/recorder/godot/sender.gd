# Sends a recording's lines to a listener. It never waits for the network, connects again, and counts what it drops. MIT licence.

const Api = preload("engine.gd")
# Frames mean nothing without these, so they are never dropped, and each connection begins with them.
const SETUP = ["session", "rig", "class", "spawn", "despawn", "death"]
const MAX_WAITING = 8 << 20
const BATCH = 64 << 10

var _ip
var _port
var _peer = null
var _setup = ""
var _waiting = []  # Each is a line, and whether it is one of SETUP.
var _waiting_size = 0
var _out = Api.utf8("")
var _sends_records = false
var _dropped = 0
var _last_active = -1000


func _init(ip, port, token):
	_ip = ip
	_port = port
	var random = RandomNumberGenerator.new()
	random.randomize()
	var stream = "%d-%d-%d" % [random.randi(), random.randi(), OS.get_process_id()]
	_setup = Api.json({"type": "hello", "stream": stream, "token": token}) + "\n"


func add(type, line):
	if _waiting_size < MAX_WAITING or type in SETUP:
		_waiting.append([line + "\n", type in SETUP])
		_waiting_size += line.length() + 1
	else:
		_dropped += 1


func pump():
	var now = Api.millis()
	if _peer == null:
		if now - _last_active < 1000:
			return
		_last_active = now
		_peer = StreamPeerTCP.new()
		_peer.connect_to_host(_ip, _port)
		_out = Api.utf8(_setup)
	var status = Api.tcp_status(_peer)
	if status == StreamPeerTCP.STATUS_CONNECTING:
		return
	if status != StreamPeerTCP.STATUS_CONNECTED:
		_disconnect()
	while _peer != null and (_out.size() > 0 or _refill(now)):
		var result = _peer.put_partial_data(_out)
		if result[0] != OK:
			_disconnect()
		elif result[1] == 0:
			return
		else:
			_out = Api.bytes_from(_out, result[1])
			_last_active = now


# Tries for two seconds at most to send what is left.
func close():
	var end = Api.millis() + 2000
	while (_waiting.size() > 0 or _out.size() > 0) and Api.millis() < end:
		pump()
		OS.delay_msec(5)
	_disconnect()


func _refill(now):
	var batch = "\n" if now - _last_active > 5000 else ""  # A blank line keeps a quiet connection open.
	while _waiting.size() > 0 and batch.length() < BATCH:
		var next = _waiting.pop_front()
		_waiting_size -= next[0].length()
		if next[1]:
			_setup += next[0]
		batch += next[0]
	if _dropped > 0:
		batch += Api.json({"type": "dropped", "lines": _dropped}) + "\n"
	_dropped = 0
	_out = Api.utf8(batch)
	_sends_records = true
	return _out.size() > 0


func _disconnect():
	if _sends_records:
		_dropped += Array(_out).count(10)
	_sends_records = false
	if _peer != null:
		_peer.disconnect_from_host()
	_peer = null
