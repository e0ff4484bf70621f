// Records Unreal Engine 5 characters for Trajectory Lab. It has been compiled against stubs, and not run in the engine.
// MIT licence.
//
// Put this file and trajlab_recorder.h into the game's module, and add the component to each character. Then:
//     Component->RecordShot(ShotId, Origin, Direction, RewindTo);   // Right at the trace, on the client and the server.
//     Component->RecordHit(ShotId, Hit);
// Each machine writes into Saved/Trajlab. Clients write their own clock, and the audit fits it to the server's.
#pragma once

#include "CoreMinimal.h"
#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Components/SphereComponent.h"
#include "Engine/Engine.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerState.h"
#include "HAL/FileManager.h"
#include "Misc/Paths.h"
#include "Net/UnrealNetwork.h"
#include "PhysicsEngine/PhysicsAsset.h"
#if __has_include("PhysicsEngine/SkeletalBodySetup.h")
#include "PhysicsEngine/SkeletalBodySetup.h"
#endif
#include "Subsystems/WorldSubsystem.h"
#include "trajlab_recorder.h"
#include "TrajlabComponent.generated.h"

// One for each world. It owns the file, and writes a frame after the actors have ticked.
UCLASS()
class UTrajlabSubsystem : public UTickableWorldSubsystem {
    GENERATED_BODY()

public:
    // Null until the first character has an id; on a client, until its own has.
    std::unique_ptr<trajlab::Recorder> Recorder;
    TArray<class UTrajlabComponent*> Components;

    void Open(const FString& Player, double TickRate) {
        const FString Name = (Player.IsEmpty() ? FString(TEXT("server")) : Player) + TEXT("-") + FDateTime::Now().ToString();
        const FString Path = FPaths::ProjectSavedDir() / TEXT("Trajlab") / (FPaths::MakeValidFileName(Name) + TEXT(".jsonl"));
        const std::shared_ptr<FArchive> File(IFileManager::Get().CreateFileWriter(*Path, FILEWRITE_AllowRead));
        trajlab::Options Options;
        Options.player = TCHAR_TO_UTF8(*Player);
        // On a dedicated server the engine's limit is NetServerMaxTickRate. Without a limit, the frame time stands in.
        const double Limit = TickRate > 0 ? TickRate : static_cast<double>(GEngine->GetMaxTickRate(0, false));
        Options.tickRate = Limit > 0 ? Limit : std::ceil(1 / std::fmax(0.001, static_cast<double>(GetWorld()->GetDeltaSeconds())));
        Options.more.text("clock", Player.IsEmpty() ? "" : "local").number("gravity", -GetWorld()->GetGravityZ());
        Options.sink = [File](const std::string& Text) {
            if (!File) return;
            File->Serialize(const_cast<char*>(Text.data()), static_cast<int64>(Text.size()));
            File->Flush();
        };
        Recorder = std::make_unique<trajlab::Recorder>(Options);
    }

    virtual void Tick(float DeltaTime) override;
    virtual TStatId GetStatId() const override { RETURN_QUICK_DECLARE_CYCLE_STAT(UTrajlabSubsystem, STATGROUP_Tickables); }
    virtual void Deinitialize() override {
        Recorder.reset();
        Super::Deinitialize();
    }
};

UCLASS(ClassGroup = (Debug), meta = (BlueprintSpawnableComponent))
class UTrajlabComponent : public UActorComponent {
    GENERATED_BODY()

public:
    UTrajlabComponent() { SetIsReplicatedByDefault(true); }

    // The same on every machine. If it is empty, the server sets it to the pawn's player id or else the actor's name.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Replicated, Category = "Trajlab")
    FString Id;

    // Ticks a second. With 0, it is the engine's tick rate limit. Set it on a listen server, which has none.
    UPROPERTY(EditAnywhere, Category = "Trajlab")
    double TickRate = 0;

    // Shapes with this tag are the hitboxes. Without any, the bodies of the mesh's physics asset are.
    UPROPERTY(EditAnywhere, Category = "Trajlab")
    FName HitboxTag = TEXT("Hitbox");

    // The server gives the world time that it rewound to. With bMoved, the actors stand rewound, and are recorded so.
    UFUNCTION(BlueprintCallable, Category = "Trajlab")
    void RecordShot(const FString& ShotId, FVector Origin, FVector Direction, double RewindTo = -1, bool bMoved = false) {
        trajlab::Recorder* const To = Recorder();
        if (!To) return;
        // A client's trace may run before the actors move in this frame, so it records them as the trace saw them.
        const bool bAsTraced = bMoved || GetWorld()->GetNetMode() == NM_Client;
        for (UTrajlabComponent* Other : Subsystem()->Components) {
            if (bAsTraced && Other->bSpawned) To->tested(Other->Key, Other->Root(), Other->Hitboxes(), Other->Poses.size());
        }
        trajlab::Shot Shot;
        Shot.id = TCHAR_TO_UTF8(*ShotId);
        Shot.shooter = Key;
        Shot.time = Now();
        Shot.origin = Of(Origin);
        Shot.direction = Of(Direction);
        if (RewindTo >= 0) Shot.rewindTo = RewindTo;
        To->shot(Shot);
    }

    UFUNCTION(BlueprintCallable, Category = "Trajlab")
    void RecordHit(const FString& ShotId, const FHitResult& Hit) {
        trajlab::Recorder* const To = Recorder();
        if (!To || !Hit.GetActor() || !Hit.GetComponent()) return;
        const UTrajlabComponent* Target = Hit.GetActor()->FindComponentByClass<UTrajlabComponent>();
        const FName Part = Hit.BoneName.IsNone() ? Hit.GetComponent()->GetFName() : Hit.BoneName;
        const std::string Name = Target && !Target->Key.empty() ? Target->Key : Of(Hit.GetActor()->GetFName());
        // A pawn without this component is still a target, so that "trajlab validate" says that it is not recorded.
        if (Target || Cast<APawn>(Hit.GetActor())) {
            To->hit(TCHAR_TO_UTF8(*ShotId), Name, Of(Part), trajlab::Fields().vec("position", Of(Hit.ImpactPoint)));
        } else {
            To->worldHit(TCHAR_TO_UTF8(*ShotId), Name, Of(Hit.ImpactPoint));
        }
    }

    UFUNCTION(BlueprintCallable, Category = "Trajlab")
    void RecordTeleport() { if (Recorder()) Recorder()->teleport(Now(), Key); }

    UFUNCTION(BlueprintCallable, Category = "Trajlab")
    void RecordDeath() { if (Recorder()) Recorder()->death(Now(), Key); }

    // Starts a new life in the next frame, for a game that uses its pawns again.
    UFUNCTION(BlueprintCallable, Category = "Trajlab")
    void RecordRespawn() { bSpawned = false; }

    virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
        Super::GetLifetimeReplicatedProps(OutLifetimeProps);
        DOREPLIFETIME(UTrajlabComponent, Id);
    }

    virtual void BeginPlay() override {
        Super::BeginPlay();
        Subsystem()->Components.Add(this);
    }

    virtual void EndPlay(const EEndPlayReason::Type Reason) override {
        // A corpse may outlast the spawn of its player's next pawn.
        bool bReplaced = false;
        for (const UTrajlabComponent* Other : Subsystem()->Components) bReplaced |= Other != this && Other->Key == Key;
        if (Recorder() && !bReplaced) Recorder()->despawn(Now(), Key);
        Subsystem()->Components.Remove(this);
        Super::EndPlay(Reason);
    }

    void AddToFrame() {
        if (!bSpawned && !bRetired) Spawn();
        if (Recorder()) Recorder()->actor(Key, Root(), Hitboxes(), Poses.size());
    }

private:
    struct FPart {
        TWeakObjectPtr<USceneComponent> Component;
        FName Bone;
        FTransform Offset;
    };
    std::vector<FPart> Parts;
    std::vector<trajlab::Pose> Poses;
    std::string Key;
    bool bSpawned = false;
    bool bRetired = false;
    bool bOnMesh = false;

    UTrajlabSubsystem* Subsystem() const { return GetWorld()->GetSubsystem<UTrajlabSubsystem>(); }
    trajlab::Recorder* Recorder() const { return bSpawned ? Subsystem()->Recorder.get() : nullptr; }
    double Now() const { return GetWorld()->GetTimeSeconds(); }

    void Spawn() {
        const APawn* Pawn = Cast<APawn>(GetOwner());
        if (Id.IsEmpty() && GetOwner()->HasAuthority()) {
            if (Pawn && Pawn->GetPlayerState()) Id = TEXT("p") + FString::FromInt(Pawn->GetPlayerState()->GetPlayerId());
            // A new pawn gets half a second to be possessed by a player.
            else if (!Pawn || Pawn->GetController() || Pawn->GetGameTimeSinceCreation() > 0.5f) Id = GetOwner()->GetName();
        }
        if (Id.IsEmpty()) return;
        const bool bClient = GetWorld()->GetNetMode() == NM_Client;
        if (!Subsystem()->Recorder && (!bClient || (Pawn && Pawn->IsLocallyControlled()))) Subsystem()->Open(bClient ? Id : FString(), TickRate);
        if (!Subsystem()->Recorder) return;
        Key = TCHAR_TO_UTF8(*Id);
        for (UTrajlabComponent* Other : Subsystem()->Components) {
            if (Other == this || Other->Key != Key) continue;
            Other->bSpawned = false;
            Other->bRetired = true;
        }
        bSpawned = true;
        Recorder()->rig(Key, Rig());
        Recorder()->spawn(Now(), Key, Key);
    }

    std::vector<trajlab::Fields> Rig() {
        std::vector<trajlab::Fields> Shapes;
        Parts.clear();
        const ACharacter* Character = Cast<ACharacter>(GetOwner());
        const auto Add = [&](USceneComponent* On, FName Bone, const FTransform& Offset) {
            if (Parts.empty()) bOnMesh = Character && Character->GetMesh() && (On == Character->GetMesh() || On->IsAttachedTo(Character->GetMesh()));
            Parts.push_back({On, Bone, Offset});
            return PoseOf(Parts.back());
        };
        for (UActorComponent* Tagged : GetOwner()->GetComponentsByTag(UShapeComponent::StaticClass(), HitboxTag)) {
            const std::string Name = Of(Tagged->GetFName());
            if (USphereComponent* Sphere = Cast<USphereComponent>(Tagged)) {
                Shapes.push_back(trajlab::sphere(Name, Sphere->GetScaledSphereRadius(), Add(Sphere, NAME_None, FTransform::Identity)));
            } else if (UCapsuleComponent* Capsule = Cast<UCapsuleComponent>(Tagged)) {
                const double Length = 2 * Capsule->GetScaledCapsuleHalfHeight_WithoutHemisphere();
                Shapes.push_back(trajlab::capsule(Name, Capsule->GetScaledCapsuleRadius(), Length, Add(Capsule, NAME_None, FTransform::Identity)));
            } else if (UBoxComponent* Box = Cast<UBoxComponent>(Tagged)) {
                Shapes.push_back(trajlab::box(Name, Of(Box->GetScaledBoxExtent() * 2), Add(Box, NAME_None, FTransform::Identity)));
            }
        }
        USkeletalMeshComponent* Mesh = GetOwner()->FindComponentByClass<USkeletalMeshComponent>();
        if (Shapes.empty() && Mesh && Mesh->GetPhysicsAsset()) {
            for (const USkeletalBodySetup* Body : Mesh->GetPhysicsAsset()->SkeletalBodySetups) {
                const FName Bone = Body->BoneName;
                const double Scale = Mesh->GetSocketTransform(Bone).GetScale3D().GetAbsMax();
                for (const FKSphereElem& S : Body->AggGeom.SphereElems) {
                    Shapes.push_back(trajlab::sphere(Of(Bone), S.Radius * Scale, Add(Mesh, Bone, S.GetTransform())));
                }
                for (const FKSphylElem& C : Body->AggGeom.SphylElems) {
                    Shapes.push_back(trajlab::capsule(Of(Bone), C.Radius * Scale, C.Length * Scale, Add(Mesh, Bone, C.GetTransform())));
                }
                for (const FKBoxElem& B : Body->AggGeom.BoxElems) {
                    Shapes.push_back(trajlab::box(Of(Bone), Of(FVector(B.X, B.Y, B.Z) * Scale), Add(Mesh, Bone, B.GetTransform())));
                }
            }
        }
        Poses.resize(Parts.size());
        return Shapes;
    }

    // On a client, a character's mesh is smoothed and trails its capsule. Hitboxes on the mesh are what shots meet,
    // so the actor is recorded where its mesh has it.
    FTransform Placement() const {
        if (!bOnMesh) return FTransform(GetOwner()->GetActorQuat(), GetOwner()->GetActorLocation());
        const ACharacter* Character = Cast<ACharacter>(GetOwner());
        const FQuat Turn = Character->GetMesh()->GetComponentQuat() * Character->GetBaseRotationOffset().Inverse();
        return FTransform(Turn, Character->GetMesh()->GetComponentLocation() - Turn.RotateVector(Character->GetBaseTranslationOffset()));
    }

    trajlab::Pose Root() const {
        const FTransform Actor = Placement();
        return Of(Actor.GetLocation(), Actor.GetRotation());
    }

    const trajlab::Pose* Hitboxes() {
        for (size_t i = 0; i < Parts.size(); i++) {
            if (Parts[i].Component.IsValid()) Poses[i] = PoseOf(Parts[i]);
        }
        return Poses.data();
    }

    trajlab::Pose PoseOf(const FPart& Part) const {
        const FTransform InWorld = Part.Offset * Part.Component->GetSocketTransform(Part.Bone);
        const FTransform Actor = Placement();
        const FQuat Back = Actor.GetRotation().Inverse();
        return Of(Back.RotateVector(InWorld.GetLocation() - Actor.GetLocation()), Back * InWorld.GetRotation());
    }

    static std::string Of(FName Name) { return TCHAR_TO_UTF8(*Name.ToString()); }
    static trajlab::Vec Of(const FVector& V) { return {V.X, V.Y, V.Z}; }
    static trajlab::Pose Of(const FVector& V, const FQuat& Q) { return {Of(V), {Q.X, Q.Y, Q.Z, Q.W}}; }
};

inline void UTrajlabSubsystem::Tick(float) {
    for (UTrajlabComponent* Component : Components) Component->AddToFrame();
    if (Recorder) Recorder->frame(GetWorld()->GetTimeSeconds());
}
