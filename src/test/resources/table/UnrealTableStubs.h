// Just enough of Unreal's types to compile a row struct. Containers refuse to nest, as the header tool does.
#pragma once
#include <cstdint>
#include <type_traits>

#define USTRUCT(...)
#define UPROPERTY(...)
#define GENERATED_BODY()

using int32 = std::int32_t;
enum EForceInit { ForceInit };
class UObject;
struct FTableRowBase {};
struct FString {};
struct FText {};
struct FVector { explicit FVector(EForceInit); };
struct FVector2D { explicit FVector2D(EForceInit); };
struct FRotator { explicit FRotator(EForceInit); };
struct FLinearColor { explicit FLinearColor(EForceInit); };
template <class T> struct TSoftObjectPtr {};
template <class T> struct TSoftClassPtr {};

struct Container {};
template <class T> struct TArray : Container { static_assert(!std::is_base_of_v<Container, T>); };
template <class K, class V> struct TMap : Container { static_assert(!std::is_base_of_v<Container, V>); };
