// Ten seconds of a duel in Unity's axes. The planted fault: for every second shot the server rewinds two ticks too little.
using System;
using System.Globalization;
using Trajlab;

static class Game
{
    const double Start = 1700000000, Tick = 1.0 / 64;
    const string Runner = "J\u00fcrgen \"\\\t";

    static Pose Root(int tick) { return new Pose(new Vec(-25 + 5 * tick * Tick, 0, 10)); }
    static Pose[] Head(int tick) { return new[] { new Pose(new Vec(0, 1.5 + 0.3 * Math.Sin(tick * Tick * 3), 0)) }; }

    static void Fire(Recorder recorder, int now, int drawn, int tested)
    {
        Shot shot = new Shot { Id = "s" + drawn, Shooter = "p1", Time = Start + now * Tick, Direction = new Vec(0, 0, 1) };
        shot.Origin = new Vec(Root(drawn).Position.X, Head(drawn)[0].Position.Y, 0);
        shot.More = new Fields().Text("weapon", "rifle");
        if (now != drawn)
        {
            recorder.Tested(Runner, Root(tested), Head(tested));
            shot.RewindTo = Start + tested * Tick;
        }
        recorder.Shot(shot);
        double aside = Root(tested).Position.X - shot.Origin.X, above = Head(tested)[0].Position.Y - shot.Origin.Y;
        if (aside * aside + above * above < 0.01) recorder.Hit(shot.Id, Runner, "head", new Fields().Number("damage", 12.5));
        else recorder.WorldHit(shot.Id, "Wall", new Vec(shot.Origin.X, shot.Origin.Y, 20));
    }

    // With a port, it sends there.
    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("de-DE");
        foreach (bool server in new[] { true, false })
        {
            Options options = new Options { Path = server ? "server.jsonl" : "client.jsonl", Player = server ? null : "p1", TickRate = 64 };
            options.Tags.Text("build", "7");
            if (arguments.Length > 0) options.Sink = new Sender("127.0.0.1", int.Parse(arguments[0]), "word");
            using (Recorder recorder = new Recorder(options))
            {
                Pose rest = new Pose(new Vec(0, 0.2, 0));
                recorder.Rig("figure", new[] { Fields.Sphere("head", 0.1, rest) });
                recorder.Rig("door", new[] { Fields.Box("leaf", new Vec(1, 2, 0.05), rest), Fields.Capsule("hinge", 0.02, 2, rest) });
                recorder.Spawn(Start, Runner, "figure");
                for (int tick = 0; tick <= 640; tick++)
                {
                    recorder.Actor(Runner, Root(tick), Head(tick));
                    recorder.Frame(Start + tick * Tick);
                    int drawn = server ? tick - 8 : tick;
                    if (drawn % 128 == 64) Fire(recorder, tick, drawn, drawn + (server && drawn % 256 == 64 ? 2 : 0));
                }
                recorder.Path("unfired", new[] { 0, 0.5 }, new[] { new Vec(), new Vec(-0.01, 1, -0.0025) });
                recorder.Death(Start + 10, Runner);
            }
        }
    }
}
