// Records a Unity character for Trajectory Lab. It has been run against a mock, and not in the engine. MIT licence.
//
// Put it on each character, and give it an Id that is the same on every machine. Then, from the netcode:
//     TrajlabActor.Begin(new Trajlab.Options { Path = path, Player = isServer ? null : myId }, () => theTime);
//     shooter.RecordShot(shotId, origin, direction, rewindTo);   // Right at the raycast, on the client and the server.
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

    [Tooltip("Its children's enabled sphere, capsule and box colliders on these layers are its hitboxes.")]
    public LayerMask HitboxLayers = -1;

    static readonly List<TrajlabActor> actors = new List<TrajlabActor>();
    static Func<double> clock;
    static int recordedFrame = -1;

    readonly List<Collider> colliders = new List<Collider>();
    readonly List<Collider> candidates = new List<Collider>();
    Pose[] poses;
    bool dead;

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

    /// <summary>Records the colliders where the raycast met them. A server that moved them back in time gives that time.</summary>
    public void RecordShot(string shotId, Vector3 origin, Vector3 direction, double rewindTo = double.NaN, Fields more = null)
    {
        if (Recorder == null) return;
        foreach (TrajlabActor actor in actors)
        {
            if (actor.poses != null) Recorder.Tested(actor.Id, actor.Root(), actor.Hitboxes(true));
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
    
    public void RecordDeath()
    {
        dead = true;
        Recorder?.Death(clock(), Id);
    }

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
            if (actor.poses == null || actor.HitboxesChanged()) actor.Spawn(now);
            Recorder.Actor(actor.Id, actor.Root(), actor.Hitboxes(false));
        }
        Recorder.Frame(now);
    }

    static bool IsEnabled(Collider one) { return one != null && one.enabled && one.gameObject.activeInHierarchy; }

    // A rig is fixed for a life, so enabling or disabling a collider starts a new one. A corpse does not.
    bool HitboxesChanged()
    {
        bool changed = false, any = false;
        int next = 0;
        foreach (Collider one in candidates)
        {
            bool recorded = next < colliders.Count && ReferenceEquals(colliders[next], one);
            next += recorded ? 1 : 0;
            any |= IsEnabled(one);
            changed |= IsEnabled(one) != recorded;
        }
        return changed && any && !dead;
    }

    void Spawn(double now)
    {
        dead = false;
        colliders.Clear();
        candidates.Clear();
        List<Fields> rig = new List<Fields>();
        string rigId = Id;
        foreach (Collider one in GetComponentsInChildren<Collider>(true))
        {
            Fields hitbox = (HitboxLayers.value >> one.gameObject.layer & 1) == 0 ? null : Describe(one);
            if (hitbox == null) continue;
            candidates.Add(one);
            if (IsEnabled(one))
            {
                colliders.Add(one);
                rig.Add(hitbox);
            }
            else rigId += " -" + one.name;
        }
        poses = new Pose[colliders.Count];
        Recorder.Rig(rigId, rig);
        Recorder.Spawn(now, Id, rigId);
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

    Pose[] Hitboxes(bool asTraced)
    {
        for (int i = 0; i < poses.Length; i++)
        {
            if (colliders[i] != null) poses[i] = PoseOf(colliders[i], asTraced && IsEnabled(colliders[i]));
        }
        return poses;
    }

    // Raycasts meet colliders where the last physics step or Physics.SyncTransforms left them, as their bounds do.
    Pose PoseOf(Collider one, bool asTraced = false)
    {
        CapsuleCollider capsule = one as CapsuleCollider;
        Vector3 centre = capsule != null ? capsule.center : one is BoxCollider ? ((BoxCollider)one).center : ((SphereCollider)one).center;
        Quaternion turn = one.transform.rotation;
        // A recording's capsules lie along Y.
        if (capsule != null && capsule.direction != 1) turn *= capsule.direction == 0 ? Quaternion.Euler(0, 0, 90) : Quaternion.Euler(90, 0, 0);
        Quaternion back = Quaternion.Inverse(transform.rotation);
        Vector3 place = asTraced ? one.bounds.center : one.transform.TransformPoint(centre);
        return Of(back * (place - transform.position), back * turn);
    }

    static Vec Of(Vector3 v) { return new Vec(v.x, v.y, v.z); }
    static Pose Of(Vector3 position, Quaternion q) { return new Pose(Of(position), q.x, q.y, q.z, q.w); }
}
