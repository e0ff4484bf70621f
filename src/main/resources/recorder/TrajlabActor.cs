// Records a Unity character for Trajectory Lab. It has been compiled against stubs, and not run in the engine. MIT licence.
//
// Put it on each character, and give it an Id that is the same on every machine. Then, from the netcode:
//     TrajlabActor.Begin(new Trajlab.Options { Path = path, Player = isServer ? null : myId }, () => theTime);
//     shooter.RecordShot(shotId, origin, direction, rewindTo);   // On the server, while the actors stand rewound.
//     TrajlabActor.RecordHit(shotId, raycastHit);
// On a client, theTime is the server time that it draws others at.
using System;
using System.Collections.Generic;
using Trajlab;
using UnityEngine;
using Pose = Trajlab.Pose;

// After the animation and the game's own scripts have posed the hitboxes.
[DefaultExecutionOrder(10000)]
public sealed class TrajlabActor : MonoBehaviour
{
    [Tooltip("The same on every machine. It is recorded from the first frame in which it has one.")]
    public string Id;

    [Tooltip("Its children's sphere, capsule and box colliders on these layers are its hitboxes.")]
    public LayerMask HitboxLayers = -1;

    static readonly List<TrajlabActor> actors = new List<TrajlabActor>();
    static Func<double> clock;
    static int recordedFrame = -1;

    readonly List<Collider> colliders = new List<Collider>();
    Pose[] poses;

    /// <summary>Null while nothing is being recorded.</summary>
    public static Recorder Recorder { get; private set; }

    public static void Begin(Options options, Func<double> time)
    {
        End();
        clock = time;
        Recorder = new Recorder(options);
        Application.quitting += End;
    }

    public static void End()
    {
        Application.quitting -= End;
        Recorder?.Dispose();
        Recorder = null;
        foreach (TrajlabActor actor in actors) actor.poses = null;
    }

    /// <summary>A server that moves its colliders back in time gives that time, and they are recorded where they stand.</summary>
    public void RecordShot(string shotId, Vector3 origin, Vector3 direction, double rewindTo = double.NaN, Fields more = null)
    {
        if (Recorder == null) return;
        foreach (TrajlabActor actor in actors)
        {
            if (!double.IsNaN(rewindTo) && actor.poses != null) Recorder.Tested(actor.Id, actor.Root(), actor.Hitboxes());
        }
        Recorder.Shot(new Shot { Id = shotId, Shooter = Id, Time = clock(), Origin = Of(origin), Direction = Of(direction), RewindTo = rewindTo, More = more });
    }

    public static void RecordHit(string shotId, RaycastHit hit, double damage = double.NaN)
    {
        TrajlabActor target = hit.collider.GetComponentInParent<TrajlabActor>();
        if (target != null && target.colliders.Contains(hit.collider))
        {
            Recorder?.Hit(shotId, target.Id, hit.collider.name, new Fields().Vec("position", Of(hit.point)).Number("damage", damage));
        }
        else Recorder?.WorldHit(shotId, hit.collider.name, Of(hit.point));
    }

    public void RecordTeleport() { Recorder?.Teleport(clock(), Id); }
    public void RecordDeath() { Recorder?.Death(clock(), Id); }

    /// <summary>Starts a new life in the next frame.</summary>
    public void RecordRespawn() { poses = null; }

    void OnEnable() { actors.Add(this); }

    void OnDisable()
    {
        actors.Remove(this);
        if (poses != null) Recorder?.Despawn(clock(), Id);
        poses = null;
    }

    void LateUpdate()
    {
        if (Recorder == null || recordedFrame == Time.frameCount) return;
        recordedFrame = Time.frameCount;
        double now = clock();
        foreach (TrajlabActor actor in actors)
        {
            if (string.IsNullOrEmpty(actor.Id)) continue;
            if (actor.poses == null) actor.Spawn(now);
            Recorder.Actor(actor.Id, actor.Root(), actor.Hitboxes());
        }
        Recorder.Frame(now);
    }

    void Spawn(double now)
    {
        colliders.Clear();
        List<Fields> rig = new List<Fields>();
        foreach (Collider one in GetComponentsInChildren<Collider>())
        {
            Fields hitbox = (HitboxLayers.value >> one.gameObject.layer & 1) == 0 ? null : Describe(one);
            if (hitbox == null) continue;
            colliders.Add(one);
            rig.Add(hitbox);
        }
        poses = new Pose[colliders.Count];
        Recorder.Rig(Id, rig);
        Recorder.Spawn(now, Id, Id);
    }

    // Unity sizes round colliders by the largest scale across them.
    Fields Describe(Collider one)
    {
        Vector3 scale = one.transform.lossyScale;
        Func<int, float> along = axis => Math.Abs(scale[axis % 3]);
        SphereCollider sphere = one as SphereCollider;
        if (sphere != null) return Fields.Sphere(one.name, sphere.radius * Math.Max(along(0), Math.Max(along(1), along(2))), PoseOf(one));
        BoxCollider box = one as BoxCollider;
        if (box != null) return Fields.Box(one.name, Of(Vector3.Scale(box.size, scale)), PoseOf(one));
        CapsuleCollider capsule = one as CapsuleCollider;
        if (capsule == null) return null;
        float radius = capsule.radius * Math.Max(along(capsule.direction + 1), along(capsule.direction + 2));
        return Fields.Capsule(one.name, radius, Math.Max(0, capsule.height * along(capsule.direction) - 2 * radius), PoseOf(one));
    }

    Pose Root() { return Of(transform.position, transform.rotation); }

    Pose[] Hitboxes()
    {
        for (int i = 0; i < poses.Length; i++)
        {
            if (colliders[i] != null) poses[i] = PoseOf(colliders[i]);
        }
        return poses;
    }

    Pose PoseOf(Collider one)
    {
        CapsuleCollider capsule = one as CapsuleCollider;
        Vector3 centre = capsule != null ? capsule.center : one is BoxCollider ? ((BoxCollider)one).center : ((SphereCollider)one).center;
        Quaternion turn = one.transform.rotation;
        // A recording's capsules lie along Y.
        if (capsule != null && capsule.direction != 1) turn *= capsule.direction == 0 ? Quaternion.Euler(0, 0, 90) : Quaternion.Euler(90, 0, 0);
        Quaternion back = Quaternion.Inverse(transform.rotation);
        return Of(back * (one.transform.TransformPoint(centre) - transform.position), back * turn);
    }

    static Vec Of(Vector3 v) { return new Vec(v.x, v.y, v.z); }
    static Pose Of(Vector3 position, Quaternion q) { return new Pose(Of(position), q.x, q.y, q.z, q.w); }
}
