// A stand-in for the few parts of Unity that the component and the export use, written from Unity's scripting reference.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public float this[int axis] => axis == 0 ? x : axis == 1 ? y : z;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        static float Sin(float degrees) => (float)Math.Sin(degrees * Math.PI / 360);
        static float Cos(float degrees) => (float)Math.Cos(degrees * Math.PI / 360);
        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { y = Sin(y), w = Cos(y) } * new Quaternion { x = Sin(x), w = Cos(x) } * new Quaternion { z = Sin(z), w = Cos(z) };
        public static Quaternion Inverse(Quaternion q) => new Quaternion { x = -q.x, y = -q.y, z = -q.z, w = q.w };
        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion
        {
            x = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            y = a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
            z = a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
            w = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
        };
        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            Quaternion turned = q * new Quaternion { x = v.x, y = v.y, z = v.z } * Inverse(q);
            return new Vector3(turned.x, turned.y, turned.z);
        }
    }

    public struct Pose {}
    public struct Bounds { public Vector3 center; }
    public struct LayerMask { public int value; public static implicit operator LayerMask(int bits) => new LayerMask { value = bits }; }
    public struct RaycastHit { public Collider collider; public Vector3 point; }
    public static class Time { public static int frameCount; }
    public static class Physics { public static Vector3 gravity = new Vector3(0, -9.81f, 0); }
    public static class Application { public static Action quitting; }
    public static class Debug { public static void Log(string text) {} public static void LogWarning(string text) {} }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) {} }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) {} }
    public class GameObject { public int layer; public bool activeInHierarchy = true; }
    public class Object { public string name; public static T[] FindObjectsOfType<T>() => new T[0]; }

    public class Transform
    {
        public Vector3 position, lossyScale = new Vector3(1, 1, 1);
        public Quaternion rotation = Quaternion.Euler(0, 0, 0);
        public Vector3 TransformPoint(Vector3 p) => position + rotation * Vector3.Scale(p, lossyScale);
    }

    public class Component : Object
    {
        public Transform transform = new Transform();
        public GameObject gameObject = new GameObject();
        public Component parent;
        public List<Component> children = new List<Component>();
        public T GetComponentInParent<T>() where T : class => parent as T;
        public T[] GetComponentsInChildren<T>(bool includeInactive) => children.OfType<T>().ToArray();
    }

    public class MonoBehaviour : Component {}
    public class PhysicsMaterial : Object { public float bounciness, dynamicFriction; }
    public class Mesh { public Vector3[] vertices; public int[] triangles; }
    public class TerrainData { public int heightmapResolution; public Vector3 size; public float[,] heights; public float[,] GetHeights(int x, int y, int width, int height) => heights; }
    public class Collider : Component { public bool enabled = true, isTrigger; public Bounds bounds; public PhysicsMaterial sharedMaterial; }
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class BoxCollider : Collider { public Vector3 center, size; }
    public class CapsuleCollider : Collider { public Vector3 center; public float radius, height; public int direction; }
    public class MeshCollider : Collider { public Mesh sharedMesh; public bool convex; }
    public class TerrainCollider : Collider { public TerrainData terrainData; }
}

namespace UnityEditor
{
    public class MenuItem : Attribute { public MenuItem(string path) {} }
    public static class EditorUtility { public static string SaveFolderPanel(string title, string folder, string name) => ""; }
}
