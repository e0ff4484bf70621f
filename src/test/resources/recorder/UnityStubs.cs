// Just enough declarations for TrajlabActor.cs to compile.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public extern float this[int axis] { get; }
        public static extern Vector3 Scale(Vector3 a, Vector3 b);
        public static extern Vector3 operator -(Vector3 a, Vector3 b);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public static extern Quaternion Euler(float x, float y, float z);
        public static extern Quaternion Inverse(Quaternion q);
        public static extern Quaternion operator *(Quaternion a, Quaternion b);
        public static extern Vector3 operator *(Quaternion q, Vector3 v);
    }

    public struct Pose {}
    public struct LayerMask { public int value; public static extern implicit operator LayerMask(int bits); }
    public struct RaycastHit { public Collider collider; public Vector3 point; }
    public static class Time { public static int frameCount; }
    public static class Application { public static Action quitting; }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) {} }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) {} }
    public class GameObject { public int layer; }

    public class Component
    {
        public string name;
        public Transform transform;
        public GameObject gameObject;
        public extern T GetComponentInParent<T>();
        public extern T[] GetComponentsInChildren<T>();
    }

    public class Transform : Component { public Vector3 position, lossyScale; public Quaternion rotation; public extern Vector3 TransformPoint(Vector3 p); }
    public class MonoBehaviour : Component {}
    public class Collider : Component {}
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class BoxCollider : Collider { public Vector3 center, size; }
    public class CapsuleCollider : Collider { public Vector3 center; public float radius, height; public int direction; }
}
