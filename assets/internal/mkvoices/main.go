// Command mkvoices records the script with flite and writes one WAV file for
// each speaker and line into the folder it is given.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"wilco/assets/internal/adpcm"
	"wilco/assets/internal/dsp"
	"wilco/assets/internal/script"
)

const (
	fliteRate  = 16000
	storedRate = 12000 // Flite's own rate would take the browser's download to within 1% of its limit.
	// With the radio's click and hiss, a line must fit in the one-second delay.
	longestSeconds = 0.84
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: mkvoices FOLDER")
		os.Exit(2)
	}
	if err := recordAll(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "mkvoices:", err)
		os.Exit(1)
	}
}

func recordAll(folder string) error {
	for _, speaker := range script.Speakers {
		if err := os.MkdirAll(filepath.Join(folder, speaker.Name), 0o755); err != nil {
			return err
		}
		for _, line := range script.Lines {
			if !line.SpokenBy(speaker) {
				continue
			}
			speech, err := record(speaker, line)
			if err != nil {
				return fmt.Errorf("%s saying %q: %w", speaker.Name, line.Text, err)
			}
			path := filepath.Join(folder, speaker.Name, line.File+".wav")
			if err := os.WriteFile(path, adpcm.Encode(storedRate, speech.Samples), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

// record has the line spoken faster and faster until it is short enough.
func record(speaker script.Speaker, line script.Line) (dsp.Signal, error) {
	pitch := speaker.PitchHz
	if line.Shout {
		pitch += pitch / 4
	}
	for stretch := 1.0; stretch > 0.5; stretch -= 0.04 {
		speech, err := flite(speaker.Flite, strings.ReplaceAll(line.Text, ",", ""), pitch, stretch)
		if err != nil {
			return speech, err
		}
		speech.Rate = int(fliteRate * speaker.Formants)
		speech = speech.HighPass(220).LowPass(5200, 0.55).LowPass(5200, 1.3).Resample(storedRate).Peak(0.9).Trim(0.02)
		if float64(len(speech.Samples)) <= longestSeconds*storedRate {
			return speech.FadeOut(0.005), nil
		}
	}
	return dsp.Signal{}, errors.New("the line is too long to say within the delay")
}

func flite(voice, text string, pitchHz int, stretch float64) (dsp.Signal, error) {
	folder, err := os.MkdirTemp("", "mkvoices")
	if err != nil {
		return dsp.Signal{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "line.wav")
	output, err := exec.Command("flite", "-voice", voice, "-t", text, "-o", path,
		"--setf", fmt.Sprint("int_f0_target_mean=", pitchHz),
		"--setf", fmt.Sprint("int_f0_target_stddev=", pitchHz/6),
		"--setf", fmt.Sprintf("duration_stretch=%.2f", stretch)).CombinedOutput()
	if err != nil {
		return dsp.Signal{}, fmt.Errorf("flite (Debian package flite): %w %s", err, output)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return dsp.Signal{}, err
	}
	_, data, found := bytes.Cut(file, []byte("data"))
	if !found || len(data) < 4 {
		return dsp.Signal{}, errors.New("flite wrote no sound")
	}
	speech := dsp.Signal{Rate: fliteRate}
	for data = data[4:]; len(data) >= 2; data = data[2:] {
		speech.Samples = append(speech.Samples, float32(int16(binary.LittleEndian.Uint16(data)))/32768)
	}
	return speech, nil
}
