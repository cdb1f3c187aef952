#if !DICECORE_NO_BUILD_CHECK
#nullable enable

using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace DiceCore.Editor
{
    /// <summary>Stops a build that breaks one of the <see cref="BuildRules"/>, before it takes any time.</summary>
    internal sealed class BuildCheck : IPreprocessBuildWithReport
    {
        int IOrderedCallback.callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            BuildTarget target = report.summary.platform;
            string[] cpus = PluginImporter.GetImporters(target)
                .Where(plugin => BuildRules.IsOurLibrary(plugin.assetPath))
                .Select(plugin => plugin.GetPlatformData(target, "CPU"))
                .ToArray();
            string? fault = target switch
            {
                _ when cpus.Length == 0 => BuildRules.OfNoLibrary(target.ToString()),
                BuildTarget.Android => BuildRules.OfAndroid((uint)PlayerSettings.Android.targetArchitectures, cpus),
                BuildTarget.iOS => BuildRules.OfIos(PlayerSettings.iOS.sdkVersion == iOSSdkVersion.SimulatorSDK ? Simulator() : null, cpus),
                BuildTarget.WebGL => BuildRules.OfWeb(PlayerSettings.WebGL.threadsSupport),
                _ => null,
            };
            if (fault != null)
            {
                throw new BuildFailedException(fault + " To build anyway, add the scripting define DICECORE_NO_BUILD_CHECK.");
            }
        }

#if UNITY_6000_0_OR_NEWER
        // By reflection, because the setting came in a patch release, which no define tells apart.
        private static string Simulator() => typeof(PlayerSettings.iOS).GetProperty("simulatorSdkArchitecture")?.GetValue(null)?.ToString() ?? "X86_64";
#else
        private static string Simulator() => "X86_64";
#endif
    }
}
#endif
