package main

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"wilco/assets/art"
	"wilco/internal/release"
)

var windowsIconSizes = []int{16, 32, 48, 256}

// windowsResources returns the icon, the version and the manifest, as an object for Go's linker.
func windowsResources(arch string) ([]byte, error) {
	var pictures []image.Image
	for _, size := range windowsIconSizes {
		pictures = append(pictures, art.AppIcon(size))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	var info version.Info
	err = errors.Join(
		resources.SetIcon(winres.ID(1), icon),
		info.Set(version.LangDefault, version.ProductName, productName),
		info.Set(version.LangDefault, version.FileDescription, productName),
		info.Set(version.LangDefault, version.LegalCopyright, copyright),
		info.Set(version.LangDefault, version.OriginalFilename, "wilco.exe"),
	)
	info.SetFileVersion(release.Version)
	info.SetProductVersion(release.Version)
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{
		Description: summary, Compatibility: winres.Win10AndAbove, ExecutionLevel: winres.AsInvoker,
		DPIAwareness: winres.DPIPerMonitorV2, LongPathAware: true, UseCommonControlsV6: true,
	})
	var object bytes.Buffer
	err = errors.Join(err, resources.WriteObject(&object, winres.Arch(arch)))
	return object.Bytes(), err
}
