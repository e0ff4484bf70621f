// A correct Unity game, on the mock. The client fires before its target has moved in that frame, and the server
// rewinds to what the client's raycast saw. The target has a disabled shield in the line of fire. It also exports a level.
using System.Reflection;
using UnityEngine;

static class UnityGame
{
    const double Tick = 1.0 / 60;

    static void Call(TrajlabActor actor, string message)
    {
        typeof(TrajlabActor).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(actor, null);
    }

    static Vector3 Place(int tick) { return new Vector3(0.1f * tick, 0, 10); }

    static void Play(bool server)
    {
        int tick = 0;
        TrajlabActor target = new TrajlabActor { Id = "target" }, shooter = new TrajlabActor { Id = "p1" };
        SphereCollider head = new SphereCollider { name = "head", radius = 0.06f, transform = target.transform, parent = target };
        target.children.Add(head);
        target.children.Add(new SphereCollider { name = "shield", radius = 1, enabled = false, transform = target.transform, parent = target });
        Call(target, "OnEnable");
        Call(shooter, "OnEnable");
        Trajlab.Options options = new Trajlab.Options { Path = server ? "match/server.jsonl" : "match/client.jsonl", Player = server ? null : "p1" };
        TrajlabActor.Begin(options, () => tick * Tick);
        for (; tick < 120; tick++)
        {
            Time.frameCount++;
            int fired = server ? tick - 6 : tick;
            target.transform.position = Place(tick);
            if (fired > 0 && fired % 10 == 0)
            {
                // The client's physics scene still has the previous frame. The server has rewound to that frame.
                head.bounds.center = Place(fired - 1);
                if (server) target.transform.position = Place(fired - 1);
                Vector3 origin = Place(fired - 1) - new Vector3(0, 0, 10);
                shooter.RecordShot("s" + fired, origin, new Vector3(0, 0, 1), server ? (fired - 1) * Tick : double.NaN);
                TrajlabActor.RecordHit("s" + fired, new RaycastHit { collider = head, point = origin + new Vector3(0, 0, 9.94f) });
                target.transform.position = Place(tick);
            }
            Call(target, "LateUpdate");
        }
        TrajlabActor.End();
        Call(target, "OnDisable");
        Call(shooter, "OnDisable");
    }

    static void Main()
    {
        System.IO.Directory.CreateDirectory("match");
        Play(true);
        Play(false);
        Transform turned = new Transform { position = new Vector3(2, 1, 10), rotation = Quaternion.Euler(0, 30, 0), lossyScale = new Vector3(2, 1, 1) };
        Vector3[] corners = { new Vector3(0, 0, 0), new Vector3(0, 0, 1), new Vector3(1, 0, 0) };
        TrajlabExport.Write(new Collider[]
        {
            new BoxCollider { name = "Wall", size = new Vector3(2, 3, 0.2f), transform = turned, sharedMaterial = new PhysicsMaterial { name = "Pine", bounciness = 0.25f, dynamicFriction = 0.5f } },
            new CapsuleCollider { name = "Pipe", radius = 0.1f, height = 2, direction = 0, center = new Vector3(0, 5, 0) },
            new MeshCollider { name = "Plate", sharedMesh = new Mesh { vertices = corners, triangles = new[] { 0, 1, 2 } }, transform = new Transform { position = new Vector3(-9, 1, 0) } },
            new TerrainCollider { name = "Hill", terrainData = new TerrainData { heightmapResolution = 2, size = new Vector3(4, 2, 4), heights = new float[,] { { 0, 1 }, { 0, 1 } } }, transform = new Transform { position = new Vector3(20, 0, 0) } },
            new SphereCollider { name = "Trigger", radius = 1, isTrigger = true },
            new SphereCollider { name = "Off", radius = 1, enabled = false },
        }, "level", "main");
    }
}
