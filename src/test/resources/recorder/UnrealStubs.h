// Just enough declarations for TrajlabComponent.h to compile. The test makes each engine header include this one.
#pragma once
#include <vector>

#define UCLASS(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define DOREPLIFETIME(type, member) (void) &type::member
#define TEXT(literal) u##literal
#define RETURN_QUICK_DECLARE_CYCLE_STAT(name, group) return {}

using int64 = long long;
const char* TCHAR_TO_UTF8(const char16_t*);
template <class T> struct TArray : std::vector<T> { void Add(T); void Remove(T); };
template <class T> struct TWeakObjectPtr { TWeakObjectPtr(T*); bool IsValid() const; T* operator->() const; };
template <class To, class From> To* Cast(From*);

struct FString { FString(const char16_t* = nullptr); bool IsEmpty() const; const char16_t* operator*() const; static FString FromInt(int); };
FString operator+(const FString&, const FString&);
FString operator/(const FString&, const FString&);
struct FName { FName(const char16_t*); bool IsNone() const; FString ToString() const; };
extern FName NAME_None;
struct FDateTime { static FDateTime Now(); FString ToString() const; };
struct FPaths { static FString ProjectSavedDir(); static FString MakeValidFileName(const FString&); };
struct FArchive { void Serialize(void*, int64); void Flush(); };
enum { FILEWRITE_AllowRead };
struct IFileManager { static IFileManager& Get(); FArchive* CreateFileWriter(const char16_t*, int); };

struct FVector { double X, Y, Z; FVector(double, double, double); FVector operator*(double) const; FVector operator-(FVector) const; double GetAbsMax() const; };
struct FQuat { double X, Y, Z, W; FQuat Inverse() const; FQuat operator*(FQuat) const; FVector RotateVector(FVector) const; };
struct FTransform { FTransform(FQuat, FVector); static FTransform Identity; FTransform operator*(FTransform) const; FVector GetLocation() const; FVector GetScale3D() const; FQuat GetRotation() const; };

enum ENetMode { NM_Client };
struct UEngine { float GetMaxTickRate(float, bool) const; };
extern UEngine* GEngine;
struct FLifetimeProperty {};
struct UWorld { float GetDeltaSeconds() const; double GetTimeSeconds() const; float GetGravityZ() const; ENetMode GetNetMode() const; template <class T> T* GetSubsystem(); };
struct UObject { virtual ~UObject(); UWorld* GetWorld() const; FName GetFName() const; FString GetName() const; static struct UClass* StaticClass(); };
struct TStatId {};
struct UTickableWorldSubsystem : UObject { using Super = UTickableWorldSubsystem; virtual void Tick(float); virtual TStatId GetStatId() const; virtual void Deinitialize(); };
namespace EEndPlayReason { enum Type {}; }
struct UActorComponent : UObject { using Super = UActorComponent; struct AActor* GetOwner() const; void SetIsReplicatedByDefault(bool); virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>&) const; virtual void BeginPlay(); virtual void EndPlay(EEndPlayReason::Type); };
struct AActor : UObject { bool HasAuthority() const; float GetGameTimeSinceCreation() const; FVector GetActorLocation() const; FQuat GetActorQuat() const; template <class T> T* FindComponentByClass() const; TArray<UActorComponent*> GetComponentsByTag(UClass*, FName) const; };
struct APlayerState { int GetPlayerId() const; };
struct APawn : AActor { APlayerState* GetPlayerState() const; struct AController* GetController() const; bool IsLocallyControlled() const; };

struct USceneComponent : UActorComponent { FTransform GetSocketTransform(FName) const; FQuat GetComponentQuat() const; FVector GetComponentLocation() const; bool IsAttachedTo(const USceneComponent*) const; };
struct UShapeComponent : USceneComponent {};
struct USphereComponent : UShapeComponent { float GetScaledSphereRadius() const; };
struct UCapsuleComponent : UShapeComponent { float GetScaledCapsuleRadius() const; float GetScaledCapsuleHalfHeight_WithoutHemisphere() const; };
struct UBoxComponent : UShapeComponent { FVector GetScaledBoxExtent() const; };
struct FHitResult { FName BoneName; FVector ImpactPoint; AActor* GetActor() const; USceneComponent* GetComponent() const; };

struct FKSphereElem { float Radius; FTransform GetTransform() const; };
struct FKSphylElem { float Radius, Length; FTransform GetTransform() const; };
struct FKBoxElem { float X, Y, Z; FTransform GetTransform() const; };
struct USkeletalBodySetup { FName BoneName; struct { TArray<FKSphereElem> SphereElems; TArray<FKSphylElem> SphylElems; TArray<FKBoxElem> BoxElems; } AggGeom; };
struct UPhysicsAsset { TArray<USkeletalBodySetup*> SkeletalBodySetups; };
struct USkeletalMeshComponent : USceneComponent { UPhysicsAsset* GetPhysicsAsset() const; };
struct ACharacter : APawn { USkeletalMeshComponent* GetMesh() const; FVector GetBaseTranslationOffset() const; FQuat GetBaseRotationOffset() const; };
