// Writes one machine's recording for Trajectory Lab. C# 6, no dependencies. MIT licence.
//
// Call it from one thread, which only copies numbers; a thread of its own formats and writes them.
// Every frame has its actors' places. Their hitboxes' poses wait in a ring, and are written only around shots.
// Lengths and rotations are in the engine's own axes, and times are in seconds.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;
using System.Threading;

namespace Trajlab
{
    public struct Vec
    {
        public double X, Y, Z;
        public Vec(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    public struct Pose
    {
        public Vec Position;
        public double QX, QY, QZ, QW;

        public Pose(Vec position, double qx = 0, double qy = 0, double qz = 0, double qw = 1)
        {
            Position = position; QX = qx; QY = qy; QZ = qz; QW = qw;
        }
    }

    /// <summary>Builds a JSON object. Its numbers are the same in every culture.</summary>
    public sealed class Fields
    {
        // Each member, with a comma before it.
        internal readonly StringBuilder Json = new StringBuilder();

        public Fields Text(string key, string value)
        {
            if (!string.IsNullOrEmpty(value)) Quote(Name(key), value);
            return this;
        }

        /// <summary>NaN leaves the field out.</summary>
        public Fields Number(string key, double value)
        {
            if (!double.IsNaN(value)) Digits(Name(key), value, 9);
            return this;
        }

        public Fields Vec(string key, Vec v)
        {
            Append(Name(key).Append('['), v, 9).Append(']');
            return this;
        }

        public Fields Object(string key, Fields members)
        {
            if (members.Json.Length > 0) Name(key).Append('{').Append(members.Json.ToString().Substring(1)).Append('}');
            return this;
        }

        public Fields Pose(Pose pose)
        {
            AppendRotation(Vec("position", pose.Position).Name("rotation").Append('['), pose).Append(']');
            return this;
        }

        public static Fields Sphere(string name, double radius, Pose rest)
        {
            return new Fields().Text("name", name).Text("shape", "sphere").Number("radius", radius).Pose(rest);
        }

        /// <summary>It lies along the up axis, and its length is between the centres of its caps.</summary>
        public static Fields Capsule(string name, double radius, double length, Pose rest)
        {
            return new Fields().Text("name", name).Text("shape", "capsule").Number("radius", radius).Number("length", length).Pose(rest);
        }

        public static Fields Box(string name, Vec size, Pose rest)
        {
            return new Fields().Text("name", name).Text("shape", "box").Vec("size", size).Pose(rest);
        }

        internal StringBuilder Name(string key) { return Quote(Json.Append(','), key).Append(':'); }

        internal static StringBuilder Quote(StringBuilder text, string value)
        {
            text.Append('"');
            foreach (char c in value)
            {
                if (c < ' ' || char.IsSurrogate(c)) text.Append("\\u").Append(((int)c).ToString("x4", CultureInfo.InvariantCulture));
                else if (c == '"' || c == '\\') text.Append('\\').Append(c);
                else text.Append(c);
            }
            return text.Append('"');
        }

        // By hand, since ToString would leave garbage for the game's collector.
        internal static StringBuilder Digits(StringBuilder text, double value, int decimals)
        {
            if (!(Math.Abs(value) < 9e18)) return text.Append("null");
            long scale = 1;
            for (int i = 0; i < decimals; i++) scale *= 10;
            long whole = (long)Math.Abs(value);
            long part = (long)Math.Round((Math.Abs(value) - whole) * scale);
            if (part == scale) { whole++; part = 0; }
            if (value < 0 && (whole > 0 || part > 0)) text.Append('-');
            long place = 1;
            while (place <= whole / 10) place *= 10;
            for (; place > 0; place /= 10) text.Append((char)('0' + whole / place % 10));
            if (part > 0) text.Append('.');
            for (scale /= 10; part > 0; part %= scale, scale /= 10) text.Append((char)('0' + part / scale));
            return text;
        }

        internal static StringBuilder Append(StringBuilder text, Vec v, int decimals)
        {
            return Digits(Digits(Digits(text, v.X, decimals).Append(','), v.Y, decimals).Append(','), v.Z, decimals);
        }

        internal static StringBuilder AppendRotation(StringBuilder text, Pose p)
        {
            return Digits(Append(text, new Vec(p.QX, p.QY, p.QZ), 6).Append(','), p.QW, 6);
        }
    }

    public sealed class Options
    {
        /// <summary>The file to add to.</summary>
        public string Path;
        /// <summary>Or what takes the text in its place, on the recorder's thread, such as a Sender.</summary>
        public TextWriter Sink;
        /// <summary>A client's own actor. Null on the server.</summary>
        public string Player;
        /// <summary>Or trajlab, unreal, source, gltf, godot.</summary>
        public string Axes = "unity";
        public double TickRate = 60;
        /// <summary>Such as match, clock, gravity, maxRewind, history and level.</summary>
        public Fields More = new Fields();
        /// <summary>Texts such as build, map and region, by which matches are grouped and compared.</summary>
        public Fields Tags = new Fields();
        /// <summary>How long poses are kept: more than the longest rewind and the margin.</summary>
        public double RingSeconds = 2;
        /// <summary>How long before and after a shot they are written.</summary>
        public double Margin = 0.3;
    }

    public sealed class Shot
    {
        /// <summary>The same on every machine.</summary>
        public string Id;
        public string Shooter;
        /// <summary>On a client, the server time that it is drawing.</summary>
        public double Time;
        public Vec Origin;
        /// <summary>After spread.</summary>
        public Vec Direction;
        /// <summary>On the server.</summary>
        public double RewindTo = double.NaN;
        /// <summary>For how long a projectile may hit someone.</summary>
        public double FlightTime;
        /// <summary>Such as class, seed, weapon, ping, range, maxHits and rejected.</summary>
        public Fields More;
    }

    public sealed class Recorder : IDisposable
    {
        enum Kind { Line, Frame, Shot }

        sealed class Item
        {
            public Kind Kind;
            public string Head;
            public double Time, Until;
            public bool Posed;
            public readonly List<string> Ids = new List<string>();
            public readonly List<int> Counts = new List<int>();
            public Pose[] Poses = new Pose[0];
            public int Used;

            public void Add(string id, Pose root, Pose[] hitboxes)
            {
                int count = hitboxes == null ? 0 : hitboxes.Length;
                if (Used + 1 + count > Poses.Length) Array.Resize(ref Poses, 2 * (Used + 1 + count));
                Ids.Add(id);
                Counts.Add(count);
                Poses[Used] = root;
                if (count > 0) Array.Copy(hitboxes, 0, Poses, Used + 1, count);
                Used += 1 + count;
            }
        }

        readonly Options options;
        readonly TextWriter file;
        readonly Thread writer;
        readonly object gate = new object();
        readonly Stack<Item> spare = new Stack<Item>();
        readonly StringBuilder line = new StringBuilder();
        readonly char[] chunk = new char[4096];
        List<Item> queue = new List<Item>();
        Item seen = new Item(), put = new Item();
        int dropped;
        bool closing;

        /// <summary>Why the writing stopped, if it did, as on a full disk. The game goes on.</summary>
        public IOException Failure { get; private set; }

        public Recorder(Options options)
        {
            this.options = options;
            file = options.Sink ?? new StreamWriter(new FileStream(options.Path, FileMode.Append, FileAccess.Write, FileShare.Read), new UTF8Encoding(false));
            // The file may end in a line that a crash cut off.
            file.Write('\n');
            Record("session", new Fields().Text("format", "trajlab-session/1").Text("role", string.IsNullOrEmpty(options.Player) ? "server" : "client")
                .Text("player", options.Player).Text("axes", options.Axes).Number("tickRate", options.TickRate).Object("tags", options.Tags), options.More);
            writer = new Thread(Work) { IsBackground = true, Name = "Trajlab recorder" };
            writer.Start();
        }

        /// <summary>Writes all that is left.</summary>
        public void Dispose()
        {
            lock (gate) { closing = true; Monitor.Pulse(gate); }
            writer.Join();
        }

        public void Rig(string id, IList<Fields> hitboxes)
        {
            Fields fields = new Fields().Text("id", id);
            StringBuilder text = fields.Name("hitboxes").Append('[');
            for (int i = 0; i < hitboxes.Count; i++) text.Append(i == 0 ? "{" : ",{").Append(hitboxes[i].Json.ToString().Substring(1)).Append('}');
            text.Append(']');
            Record("rig", fields);
        }

        public void Spawn(double time, string id, string rig, Fields more = null) { Record("spawn", Mark(time, id).Text("rig", rig), more); }
        public void Teleport(double time, string id) { Record("teleport", Mark(time, id)); }
        public void Death(double time, string id) { Record("death", Mark(time, id)); }
        public void Despawn(double time, string id) { Record("despawn", Mark(time, id)); }

        /// <summary>Call it for each actor, with its hitboxes relative to it and in the rig's order. Then call Frame.</summary>
        public void Actor(string id, Pose root, Pose[] hitboxes = null) { seen.Add(id, root, hitboxes); }

        public void Frame(double time)
        {
            seen.Time = time;
            seen = Send(seen, Kind.Frame);
        }

        /// <summary>For a hitscan shot, call it for each actor as it stands at the trace, on a client too. Then call Shot.</summary>
        public void Tested(string id, Pose root, Pose[] hitboxes = null) { put.Add(id, root, hitboxes); }

        public void Shot(Shot shot)
        {
            put.Head = Head("shot", Mark(shot.Time, shot.Id).Text("shooter", shot.Shooter).Vec("origin", shot.Origin)
                .Vec("direction", shot.Direction).Number("rewindTo", shot.RewindTo), shot.More);
            put.Time = (shot.RewindTo < shot.Time ? shot.RewindTo : shot.Time) - options.Margin;
            put.Until = shot.Time + shot.FlightTime + options.Margin;
            put = Send(put, Kind.Shot);
        }

        public void Hit(string shot, string target, string hitbox, Fields more = null)
        {
            Record("hit", new Fields().Text("shot", shot).Text("target", target).Text("hitbox", hitbox), more);
        }

        public void WorldHit(string shot, string name, Vec position)
        {
            Record("hit", new Fields().Text("shot", shot).Text("world", name).Vec("position", position));
        }

        public void Path(string shot, IList<double> ages, IList<Vec> positions)
        {
            Fields fields = new Fields().Text("shot", shot);
            StringBuilder text = fields.Name("points").Append('[');
            for (int i = 0; i < ages.Count; i++)
            {
                Fields.Append(Fields.Digits(text.Append(i == 0 ? "[" : ",["), ages[i], 6).Append(','), positions[i], 6).Append(']');
            }
            text.Append(']');
            Record("path", fields);
        }

        /// <summary>Any other record: a "class", or a type of the game's own, whose numbers the workbench can plot.</summary>
        public void Record(string type, Fields fields, Fields more = null)
        {
            Item item = new Item { Head = Head(type, fields, more) };
            lock (gate) { if (!closing) queue.Add(item); }
        }

        static Fields Mark(double time, string id) { return new Fields().Number("time", time).Text("id", id); }

        static string Head(string type, Fields fields, Fields more)
        {
            return Fields.Quote(new StringBuilder("{\"type\":"), type).Append(fields.Json).Append(more?.Json).ToString();
        }

        // Hands an item over, and returns an empty one. If the disk stalls, frames are dropped so that memory stays bounded.
        Item Send(Item item, Kind kind)
        {
            item.Kind = kind;
            lock (gate)
            {
                if (closing || (kind == Kind.Frame && queue.Count >= 4096)) dropped++;
                else
                {
                    queue.Add(item);
                    item = spare.Count > 0 ? spare.Pop() : new Item();
                }
            }
            item.Ids.Clear();
            item.Counts.Clear();
            item.Used = 0;
            return item;
        }

        void Work()
        {
            try
            {
                using (file) WriteUntilClosed();
            }
            catch (IOException failure)
            {
                Failure = failure;
                lock (gate) closing = true;
            }
        }

        void WriteUntilClosed()
        {
            List<Item> ring = new List<Item>(), batch = new List<Item>();
            double posesUntil = double.NegativeInfinity;
            for (bool last = false; !last; batch.Clear())
            {
                lock (gate)
                {
                    // The writer polls, since waking it would cost the game a system call in every frame.
                    if (!closing) Monitor.Wait(gate, 50);
                    last = closing;
                    List<Item> full = queue;
                    queue = batch;
                    batch = full;
                    if (dropped > 0) batch.Add(new Item { Head = Head("dropped", new Fields().Number("frames", dropped), null) });
                    dropped = 0;
                }
                foreach (Item item in batch)
                {
                    if (item.Kind == Kind.Frame)
                    {
                        WriteFrame(item, ring.Count > 0 && ring[ring.Count - 1].Time <= posesUntil);
                        ring.Add(item);
                        for (; ring[0].Time < item.Time - options.RingSeconds || ring.Count > 8192; ring.RemoveAt(0))
                        {
                            lock (gate) spare.Push(ring[0]);
                        }
                        continue;
                    }
                    // Frames of equal time merge, so one that is out already gets its poses in a second line.
                    for (int i = 0; item.Kind == Kind.Shot && i < ring.Count; i++)
                    {
                        if (!ring[i].Posed && (i + 1 == ring.Count || ring[i + 1].Time > item.Time)) WriteFrame(ring[i], true);
                    }
                    line.Append(item.Head);
                    if (item.Counts.Count > 0) AppendActors(line.Append(",\"tested\":"), item, true);
                    EndLine();
                    if (item.Kind == Kind.Shot)
                    {
                        posesUntil = Math.Max(posesUntil, item.Until);
                        lock (gate) spare.Push(item);
                    }
                }
                file.Flush();
            }
        }

        void WriteFrame(Item item, bool posed)
        {
            item.Posed = posed;
            AppendActors(Fields.Digits(line.Append("{\"type\":\"frame\",\"time\":"), item.Time, 9).Append(",\"actors\":"), item, posed);
            EndLine();
        }

        void EndLine()
        {
            line.Append("}\n");
            for (int at = 0; at < line.Length; at += chunk.Length)
            {
                int count = Math.Min(chunk.Length, line.Length - at);
                line.CopyTo(at, chunk, 0, count);
                file.Write(chunk, 0, count);
            }
            line.Length = 0;
        }

        static void AppendActors(StringBuilder text, Item item, bool posed)
        {
            text.Append('[');
            for (int a = 0, at = 0; a < item.Counts.Count; at += 1 + item.Counts[a++])
            {
                Fields.Quote(text.Append(a == 0 ? "{\"id\":" : ",{\"id\":"), item.Ids[a] ?? "");
                Fields.Append(text.Append(",\"position\":["), item.Poses[at].Position, 5);
                Fields.AppendRotation(text.Append("],\"rotation\":["), item.Poses[at]).Append(']');
                for (int i = 1; posed && i <= item.Counts[a]; i++)
                {
                    Fields.Append(text.Append(i == 1 ? ",\"pose\":[[" : ",["), item.Poses[at + i].Position, 5);
                    Fields.AppendRotation(text.Append(','), item.Poses[at + i]).Append(i == item.Counts[a] ? "]]" : "]");
                }
                text.Append('}');
            }
            text.Append(']');
        }
    }
}
