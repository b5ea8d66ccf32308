package store

// ReportCrash keeps a report, with the replay that leads to the crash if there
// is one, and says where a person would find the report.
func (s *Store) ReportCrash(report string, replay []byte) (string, error) {
	stem := "crashes/" + uniqueStamp()
	if err := s.write(stem+".txt", []byte(report)); err != nil {
		return "", err
	}
	var err error
	if len(replay) > 0 {
		err = s.write(stem+replayExtension, replay)
	}
	return s.files.locate(stem + ".txt"), err
}
