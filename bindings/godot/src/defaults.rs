//! The values of the arguments that a script leaves out.
//!
//! The `godot` crate makes them all anew in each call, which takes longer than a roll. The items here stand for those
//! through which the code that `#[opt]` writes passes them, so that each is made once.

use std::marker::PhantomData;
use std::sync::LazyLock;

use gdext::private::{CallContext, Signature as Plain};
use gdext::register::private::method;
use gdext::sys;
use godot::meta::error::CallError;
use godot::prelude::*;
use godot::register::info::MethodFlags;
use godot_core::meta::{EngineToGodot, InParamTuple, ParamTuple};

const MOST_PARAMETERS: usize = 4;

/// What `#[opt(default = ...)]` takes.
#[derive(Clone, Copy)]
pub(crate) enum Omitted {
    Null,
    False,
    Zero,
    EmptyArray,
    NoVariables,
}

struct Values([Variant; 5]);

// SAFETY: they are only read, and no script is given one.
unsafe impl Send for Values {}
// SAFETY: as above.
unsafe impl Sync for Values {}

impl Omitted {
    fn make(self) -> Variant {
        match self {
            Self::Null => Variant::nil(),
            Self::False => false.to_variant(),
            Self::Zero => 0.to_variant(),
            Self::EmptyArray => VarArray::new().to_variant(),
            Self::NoVariables => VarDictionary::new().to_variant(),
        }
    }

    #[inline]
    fn shared(self) -> &'static Variant {
        use Omitted::*;
        static VALUES: LazyLock<Values> = LazyLock::new(|| {
            Values([Null, False, Zero, EmptyArray, NoVariables].map(Omitted::make))
        });
        &VALUES.0[self as usize]
    }
}

#[expect(clippy::extra_unused_type_parameters, reason = "`#[opt]` passes the parameter's type")]
pub(crate) fn opt_default_value<T>(value: Omitted) -> Omitted {
    value
}

pub(crate) struct ClassMethodInfo;

impl ClassMethodInfo {
    pub(crate) unsafe fn from_signature<C: GodotClass, P: ParamTuple, R: GodotConvert>(
        name: StringName,
        varcall: sys::GDExtensionClassMethodCall,
        ptrcall: sys::GDExtensionClassMethodPtrCall,
        flags: MethodFlags,
        parameters: &[&str],
        defaults: Vec<Omitted>,
    ) -> method::ClassMethodInfo {
        let defaults = defaults.into_iter().map(Omitted::make).collect();
        // SAFETY: the arguments are those that `#[func]` meant for this function.
        unsafe {
            method::ClassMethodInfo::from_signature::<C, P, R>(
                name, varcall, ptrcall, flags, parameters, defaults,
            )
        }
    }
}

pub(crate) struct Signature<P, R>(PhantomData<(P, R)>);

impl<P: InParamTuple, R: EngineToGodot> Signature<P, R> {
    #[inline(always)]
    #[expect(clippy::too_many_arguments, reason = "`#[func]` passes these")]
    pub(crate) unsafe fn in_varcall(
        instance: sys::GDExtensionClassInstancePtr,
        context: &CallContext,
        mut arguments: *const sys::GDExtensionConstVariantPtr,
        mut count: i64,
        defaults: &[Omitted],
        answer: sys::GDExtensionVariantPtr,
        error: *mut sys::GDExtensionCallError,
        method: unsafe fn(sys::GDExtensionClassInstancePtr, P) -> R,
    ) -> Result<(), CallError> {
        const { assert!(P::LEN <= MOST_PARAMETERS) };
        let (given, required) = (count as usize, P::LEN - defaults.len());
        let mut all = [std::ptr::null(); MOST_PARAMETERS];
        if (required..P::LEN).contains(&given) {
            for (place, argument) in all[..P::LEN].iter_mut().enumerate() {
                *argument = match place < given {
                    // SAFETY: Godot passes `count` arguments.
                    true => unsafe { *arguments.add(place) },
                    false => defaults[place - required].shared().var_sys(),
                };
            }
            (arguments, count) = (all.as_ptr(), P::LEN as i64);
        }
        // SAFETY: these are Godot's arguments, and then any defaults.
        unsafe {
            Plain::in_varcall(instance, context, arguments, count, &[], answer, error, method)
        }
    }

    #[inline(always)]
    pub(crate) unsafe fn in_ptrcall(
        instance: sys::GDExtensionClassInstancePtr,
        context: &CallContext,
        arguments: *const sys::GDExtensionConstTypePtr,
        answer: sys::GDExtensionTypePtr,
        method: fn(sys::GDExtensionClassInstancePtr, P) -> R,
        kind: sys::PtrcallType,
    ) -> Result<(), CallError> {
        // SAFETY: the arguments are those that `#[func]` meant for this function.
        unsafe { Plain::in_ptrcall(instance, context, arguments, answer, method, kind) }
    }
}
