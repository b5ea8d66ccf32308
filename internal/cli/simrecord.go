package cli

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"quintet/netplay/replay"
)

type recordFlags struct {
	Record string `placeholder:"FILE" help:"Write the replay. With several runs, each file's name gains its seed."`
}

func (f *recordFlags) record(s *series, _ *environment) error {
	if f.Record == "" {
		return nil
	}
	s.hooks = append(s.hooks, hook{start: func(_ context.Context, r *run) error {
		name := f.Record
		if extension := filepath.Ext(name); s.runs > 1 {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), r.Setup.Seed, extension)
			if err := checkOutputs(s.inputs, namedFile{"--record", name}); err != nil {
				return err
			}
		}
		recorder := replay.NewRecorder(r.Match)
		r.follow(recorder.Record)
		r.ended = append(r.ended, func() error { return writeReplay(name, recorder.Replay()) })
		return nil
	}})
	return nil
}

func writeReplay(name string, recorded *replay.Replay) error {
	var file bytes.Buffer
	if err := replay.Write(&file, recorded); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return writeOutput(name, file.Bytes())
}
