// Writes the open Unity scene's colliders, and their physics materials, as a Trajectory Lab project. MIT licence.
// Keep it beside TrajlabActor.cs, and choose Tools > Export colliders to Trajectory Lab.
// It has been run against a mock, and not in the engine.
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;
using Trajlab;
using UnityEditor;
using UnityEngine;

public static class TrajlabExport
{
    const string Materials = "tables/physics-materials.csv";
    const string Header = "Name,Toughness,Bounciness,Friction";

    [MenuItem("Tools/Export colliders to Trajectory Lab")]
    static void Export()
    {
        string folder = EditorUtility.SaveFolderPanel("Trajectory Lab project", "", "");
        if (!string.IsNullOrEmpty(folder)) Write(UnityEngine.Object.FindObjectsOfType<Collider>(), folder, "main");
    }

    /// <summary>Replaces the scene's objects, and keeps its launchers. Triggers and recorded actors are left out.</summary>
    public static void Write(IEnumerable<Collider> colliders, string folder, string scene)
    {
        List<string> objects = new List<string>();
        SortedDictionary<string, string> materials = new SortedDictionary<string, string>(StringComparer.Ordinal);
        foreach (Collider one in colliders)
        {
            if (!one.enabled || !one.gameObject.activeInHierarchy || one.isTrigger || one.GetComponentInParent<TrajlabActor>() != null) continue;
            Fields fields = new Fields().Text("name", one.name);
            if (!AddPrimitive(one, fields))
            {
                string obj = Triangles(one);
                if (obj == null)
                {
                    Debug.LogWarning("Trajlab: " + one.name + " is a " + one.GetType().Name + ", which is left out");
                    continue;
                }
                string file = "meshes/" + scene + "/" + (objects.Count + 1) + ".obj";
                Save(Path.Combine(folder, file), obj);
                fields.Text("shape", "mesh").Text("file", file).Text("axes", "trajlab");
            }
            // Its type is PhysicMaterial before Unity 6, and PhysicsMaterial since.
            var material = one.sharedMaterial;
            string name = material == null ? "Default" : material.name.Replace(',', ' ').Replace('"', ' ').Trim();
            materials[name] = material == null ? "0,0.6" : Number(material.bounciness) + "," + Number(material.dynamicFriction);
            objects.Add("    {" + fields.Text("material", name).Json.ToString().Substring(1) + "}");
        }
        objects.Sort(StringComparer.Ordinal);
        string path = Path.Combine(folder, "scenes/" + scene + ".json");
        string old = File.Exists(path) ? File.ReadAllText(path) : "{\n  \"format\": \"trajlab-scene/1\"\n}\n";
        Save(path, WithObjects(old, "[\n" + string.Join(",\n", objects.ToArray()) + "\n  ]"));

        SaveMaterials(Path.Combine(folder, Materials), materials);
        string project = Path.Combine(folder, "project.json");
        if (!File.Exists(project))
        {
            Save(project, "{\n  \"format\": \"trajlab-project/1\",\n  \"gravity\": " + Number(-Physics.gravity.y) + ",\n  \"tables\": {\"toughness\": \""
                + Materials + "\"},\n  \"columns\": {\"Bounciness\": \"Bounciness\", \"Friction\": \"Friction\"}\n}\n");
        }
        Debug.Log("Trajlab: wrote " + objects.Count + " objects to " + path);
    }

    // Updates the bounciness and friction, and keeps the other cells and rows. Unity has no toughness, so a new row gets 50 MPa.
    static void SaveMaterials(string path, SortedDictionary<string, string> materials)
    {
        List<string> lines = new List<string>(File.Exists(path) ? File.ReadAllLines(path) : new[] { Header });
        if (lines.Count == 0 || !lines[0].StartsWith(Header, StringComparison.Ordinal))
        {
            Debug.LogWarning("Trajlab: " + path + " has other columns now, so it is left as it is");
            return;
        }
        foreach (KeyValuePair<string, string> material in materials)
        {
            int row = lines.FindIndex(1, line => line.Split(',')[0].Trim('"') == material.Key);
            if (row < 0) lines.Add(material.Key + ",50," + material.Value);
            else lines[row] = Regex.Replace(lines[row], "^([^,]*,[^,]*),[^,]*,[^,]*", "${1}," + material.Value);
        }
        Save(path, string.Join("\n", lines.ToArray()) + "\n");
    }

    // Unity sizes round colliders by the largest scale across them.
    static bool AddPrimitive(Collider one, Fields fields)
    {
        Vector3 scale = one.transform.lossyScale;
        Func<int, double> along = axis => Math.Abs(scale[axis % 3]);
        BoxCollider box = one as BoxCollider;
        SphereCollider sphere = one as SphereCollider;
        CapsuleCollider capsule = one as CapsuleCollider;
        int up = capsule != null ? capsule.direction : 1;
        if (box != null)
        {
            Vec size = new Vec(Math.Abs(box.size.z) * along(2), Math.Abs(box.size.x) * along(0), Math.Abs(box.size.y) * along(1));
            fields.Text("shape", "box").Vec("size", new Vec(Math.Max(size.X, 0.001), Math.Max(size.Y, 0.001), Math.Max(size.Z, 0.001)));
        }
        else if (sphere != null)
        {
            fields.Text("shape", "sphere").Number("radius", sphere.radius * Math.Max(along(0), Math.Max(along(1), along(2))));
        }
        else if (capsule != null)
        {
            double radius = capsule.radius * Math.Max(along(up + 1), along(up + 2));
            fields.Text("shape", "capsule").Number("radius", radius).Number("length", Math.Max(0.001, capsule.height * along(up) - 2 * radius));
        }
        else return false;
        Vector3 centre = box != null ? box.center : sphere != null ? sphere.center : capsule.center;
        Vector3[] axes = { new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) };
        Quaternion turn = one.transform.rotation;
        fields.Vec("position", Of(one.transform.TransformPoint(centre))).Vec("rotation", Degrees(Of(turn * axes[(up + 1) % 3]), Of(turn * axes[up])));
        return true;
    }

    // Degrees about the fixed X, then Y, then Z axis, of a shape whose own X and Z axes point as given.
    static Vec Degrees(Vec x, Vec z)
    {
        Vec y = new Vec(z.Y * x.Z - z.Z * x.Y, z.Z * x.X - z.X * x.Z, z.X * x.Y - z.Y * x.X);
        double flat = Math.Sqrt(x.X * x.X + x.Y * x.Y), degree = 180 / Math.PI;
        double roll = flat > 1e-5 ? Math.Atan2(y.Z, z.Z) : 0;
        double yaw = flat > 1e-5 ? Math.Atan2(x.Y, x.X) : Math.Atan2(-y.X, y.Y);
        return new Vec(roll * degree, Math.Atan2(-x.Z, flat) * degree, yaw * degree);
    }

    // The text of an OBJ file, or null for a collider that has no triangles.
    static string Triangles(Collider one)
    {
        List<Vector3> points = new List<Vector3>();
        List<int> indices = new List<int>();
        MeshCollider mesh = one as MeshCollider;
        TerrainCollider terrain = one as TerrainCollider;
        bool mirrored = false;
        if (mesh != null && mesh.sharedMesh != null)
        {
            if (mesh.convex) Debug.LogWarning("Trajlab: Unity does not give scripts the hull of " + one.name + ", so its mesh stands in");
            foreach (Vector3 vertex in mesh.sharedMesh.vertices) points.Add(one.transform.TransformPoint(vertex));
            indices.AddRange(mesh.sharedMesh.triangles);
            mirrored = one.transform.lossyScale.x * one.transform.lossyScale.y * one.transform.lossyScale.z < 0;
        }
        else if (terrain != null && terrain.terrainData != null)
        {
            int side = terrain.terrainData.heightmapResolution;
            float[,] heights = terrain.terrainData.GetHeights(0, 0, side, side);
            Vector3 size = terrain.terrainData.size;
            for (int i = 0; i < side * side; i++)
            {
                int x = i % side, z = i / side;
                points.Add(one.transform.position + new Vector3(size.x * x / (side - 1), size.y * heights[z, x], size.z * z / (side - 1)));
                if (x + 1 < side && z + 1 < side) indices.AddRange(new[] { i, i + side, i + side + 1, i, i + side + 1, i + 1 });
            }
        }
        if (indices.Count == 0) return null;
        StringBuilder text = new StringBuilder();
        foreach (Vec point in points.ConvertAll(Of)) text.Append("v " + Number(point.X) + " " + Number(point.Y) + " " + Number(point.Z) + "\n");
        // Unity's fronts are clockwise, and OBJ's are counter-clockwise.
        for (int i = 0; i < indices.Count; i += 3)
        {
            text.Append("f " + (indices[i] + 1) + " " + (indices[i + (mirrored ? 1 : 2)] + 1) + " " + (indices[i + (mirrored ? 2 : 1)] + 1) + "\n");
        }
        return text.ToString();
    }

    // Replaces the top-level "objects" array in a scene's text, or adds one.
    static string WithObjects(string scene, string objects)
    {
        int depth = 0, start = -1;
        string key = "";
        foreach (Match token in Regex.Matches(scene, @"""(?:[^""\\]|\\.)*""|[\[\]{}]"))
        {
            if (token.Value[0] == '"') key = depth == 1 ? token.Value : key;
            else if (token.Value == "[" || token.Value == "{") start = ++depth == 2 ? token.Index : start;
            else if (--depth == 1 && key == "\"objects\"") return scene.Substring(0, start) + objects + scene.Substring(token.Index + 1);
            else if (depth == 0 && key != "") return scene.Substring(0, token.Index).TrimEnd() + ",\n  \"objects\": " + objects + "\n}\n";
        }
        throw new InvalidDataException("Trajlab: the existing scene file is not a scene, so it is not written over");
    }

    // From Unity's axes to the project's: Z up, right-handed.
    static Vec Of(Vector3 v) { return new Vec(v.z, -v.x, v.y); }

    static string Number(double value) { return value.ToString("0.#####", CultureInfo.InvariantCulture); }

    static void Save(string path, string text)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path));
        File.WriteAllText(path + ".tmp", text);
        if (File.Exists(path)) File.Replace(path + ".tmp", path, null);
        else File.Move(path + ".tmp", path);
    }
}
#endif
