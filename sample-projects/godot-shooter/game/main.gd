extends Node
# Reads the command line, and starts the server, the client or the export. The README lists the options.

const LevelExport = preload("res://addons/trajlab/level_export.gd")
const Faults = preload("faults.gd")

var options = {
	"role": "", "out": "user://match", "port": 24680, "seconds": 15.0, "random": 1, "fault": "", "untested": false,
	"grenades": 0, "ping": 90.0, "jitter": 15.0, "loss": 2.0, "send": 0,
}


func _ready():
	var problem = read_options()
	if problem != "":
		printerr(problem)
		get_tree().quit(2)
	elif options.role == "export":
		get_tree().quit(0 if LevelExport.write($Level, options.out) else 1)
	else:
		var machine = load("res://%s.gd" % options.role).new()
		machine.options = options
		add_child(machine)


# Returns what is wrong with them, or "".
func read_options():
	for argument in OS.get_cmdline_args():
		var key = argument.trim_prefix("--").split("=")[0]
		if options.has(key):
			var text = argument.substr(key.length() + 3)
			options[key] = true if typeof(options[key]) == TYPE_BOOL else convert(text, typeof(options[key]))
	if not options.role in ["server", "client", "export"]:
		return "Give --role=server, --role=client or --role=export."
	options.fault = Array(options.fault.split(",", false))
	for fault in options.fault:
		if not Faults.ALL.has(fault):
			return "There is no fault '%s'. The faults are %s." % [fault, Faults.ALL.keys()]
	return ""
