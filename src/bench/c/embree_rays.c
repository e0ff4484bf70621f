/* Casts rays at a mesh with Embree 3, one at a time on one thread, for EmbreeRays.java.
 *
 * Standard input, in the machine's byte order: the numbers of vertices, triangles and rays as 32-bit integers; three floats
 * for each vertex; three integers for each triangle; and each ray's start and span as six floats.
 * Standard output, as floats: the median microseconds a ray, then each ray's fraction of its span (2 for a miss). */
#include <embree3/rtcore.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 41 };

static void *readInto(void *target, size_t size, size_t count) {
  if (!target || fread(target, size, count, stdin) != count) exit(2);
  return target;
}

static double micros(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static int ascending(const void *a, const void *b) {
  return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

int main(void) {
  int counts[3];
  readInto(counts, sizeof(int), 3);
  RTCDevice device = rtcNewDevice("threads=1");
  RTCScene scene = rtcNewScene(device);
  RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  readInto(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, counts[0]), 12, counts[0]);
  readInto(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, counts[1]), 12, counts[1]);
  rtcCommitGeometry(mesh);
  rtcAttachGeometry(scene, mesh);
  rtcCommitScene(scene);

  int count = counts[2];
  float *rays = readInto(malloc(24 * (size_t)count), 24, count);
  float *fractions = malloc(sizeof(float) * count);
  float times[ROUNDS];
  struct RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  for (int round = 0; round < ROUNDS; round++) {
    double start = micros();
    for (int i = 0; i < count; i++) {
      float *r = rays + 6 * i;
      struct RTCRayHit cast = {
          .ray = {.org_x = r[0], .org_y = r[1], .org_z = r[2], .dir_x = r[3], .dir_y = r[4], .dir_z = r[5], .tfar = 1, .mask = -1},
          .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
      rtcIntersect1(scene, &context, &cast);
      fractions[i] = cast.hit.geomID == RTC_INVALID_GEOMETRY_ID ? 2 : cast.ray.tfar;
    }
    times[round] = (micros() - start) / count;
  }
  qsort(times, ROUNDS, sizeof(float), ascending);
  fwrite(times + ROUNDS / 2, sizeof(float), 1, stdout);
  fwrite(fractions, sizeof(float), count, stdout);
  return 0;
}
